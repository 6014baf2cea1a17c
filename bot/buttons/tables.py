"""The table's own affairs."""

from bot.buttons.action import Desk, Tap, errand, moves
from engine.rules import tables


@moves("reset")
def reset_table(tap: Tap, serial: int) -> None:
    tables.reset(tap.table, tap.ctx, serial)


@errand("link")
async def link_here(desk: Desk, channel: int) -> None:
    await desk.link(channel)


@errand("confirm")
async def confirm(desk: Desk, key: int) -> None:
    await desk.confirm(key)


@moves("encumbrance")
def by_the_book(tap: Tap) -> None:
    tables.settings(tap.table, tap.ctx, encumbrance="troika")
