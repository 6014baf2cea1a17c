"""Resting by tapping."""

from bot.buttons.action import Tap, moves
from engine.mechanics import access
from engine.rules import downtime


@moves("rest")
def take_rest(tap: Tap, safe: bool) -> None:
    table = tap.table
    if table.night and table.night.ended == table.clock:
        access.require_gm(table, tap.ctx, "call a rest")
        tap.ctx.ask_first("Rest again", "A night has only just passed.")
    downtime.rest(table, tap.ctx, "safe" if safe else "rough")
