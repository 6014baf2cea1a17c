"""Resting by tapping."""

from bot.buttons.action import Tap, moves
from engine.rules import nights


@moves("rest")
def take_rest(tap: Tap, safe: bool) -> None:
    nights.call_night(tap.table, tap.ctx, safe=safe)
