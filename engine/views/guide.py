"""Where someone who asks for help stands at this table."""

from dataclasses import dataclass
from typing import Literal

from engine.content.rulesets import Game
from engine.context import Context
from engine.mechanics import access
from engine.state.table import Table
from engine.views import tables

Need = Literal["a gm", "foes", "a start", "running", "a character", "waiting", "fighting"]


@dataclass(frozen=True)
class Standpoint:
    need: Need
    game: Game
    in_a_fight: bool
    party: int  # how many characters are in play
    character: int | None  # the caller's own
    settings: tuple[tuple[str, str], ...]


def standpoint(table: Table, ctx: Context) -> Standpoint:
    own = next((w.id for w in table.party if access.plays(ctx, w) and not w.hidden), None)
    party = sum(not who.hidden for who in table.party)
    need, fighting = _need(table, ctx, own), table.encounter is not None
    return Standpoint(need, table.game, fighting, party, own, tables.in_force(table))


def _need(table: Table, ctx: Context, own: int | None) -> Need:
    if not table.gms:
        return "a gm"
    if access.is_gm(table, ctx):
        if not any(who.is_foe and who.standing for who in table.fighters):
            return "foes"
        return "running" if table.encounter else "a start"
    if own is None:
        return "a character"
    return "fighting" if table.encounter else "waiting"
