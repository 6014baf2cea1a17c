"""Giving a move the libraries that its table may draw on, without reading the table twice."""

from bot.recent import Recent
from bot.requests import Request
from bot.storage.libraries import Libraries
from engine.context import Context
from engine.state.table import Table
from engine.views.lenders import lenders_for


class OtherLenders(Exception):
    """The move has not begun, and can be tried again with these."""

    def __init__(self, lenders: list[int]) -> None:
        self.lenders = lenders


class Lending:
    """Only the table says whose libraries it uses, and they cannot be loaded while it is locked.
    So a move gets those of that person's last move there, and `confirm` checks them."""

    def __init__(self, libraries: Libraries) -> None:
        self._libraries = libraries
        self._last: Recent[tuple[int, int], list[int]] = Recent(2000)

    async def lend(
        self, request: Request, ctx: Context, lenders: list[int] | None = None
    ) -> list[int] | None:
        """Returns whose libraries were lent, or None if that cannot matter."""
        place, shelves = request.place, self._libraries
        if place is None or request.bare or not (versions := await shelves.versions(place.guild)):
            return None
        key = place.channel, ctx.user
        lenders = self._last[key] = self._last.get(key, []) if lenders is None else lenders
        ctx.library = await shelves.of(place.guild, ctx.user, versions)
        ctx.content = await shelves.content(place.guild, lenders, versions, gm=ctx.user in lenders)
        return lenders


def confirm(lent: list[int] | None, table: Table, user: int) -> None:
    if lent is not None and lent != (lenders := lenders_for(table, user)):
        raise OtherLenders(lenders)
