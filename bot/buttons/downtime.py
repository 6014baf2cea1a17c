"""Resting by tapping."""

from bot.buttons.action import Tap, moves
from engine.rules import downtime, nights


@moves("rest")
def take_rest(tap: Tap, safe: bool) -> None:
    nights.call_night(tap.table, tap.ctx, safe=safe)


@moves("hit_die")
def hit_die(tap: Tap, who: int) -> None:
    downtime.spend_hit_die(tap.table, tap.ctx, who)


@moves("short_rest")
def rest_briefly(tap: Tap) -> None:
    nights.call_short_rest(tap.table, tap.ctx)
