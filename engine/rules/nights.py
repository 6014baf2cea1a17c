"""A rest for everyone, from a button."""

from engine.context import Context
from engine.mechanics import access
from engine.rules import downtime
from engine.state.table import Night, Table


def call_night(table: Table, ctx: Context, *, safe: bool) -> None:
    _doubt_a_repeat(table, ctx, table.night, "A night has only just passed.")
    downtime.rest(table, ctx, "safe" if safe else "rough")


def call_short_rest(table: Table, ctx: Context) -> None:
    _doubt_a_repeat(table, ctx, table.short_rest, "A short rest has only just passed.")
    downtime.rest(table, ctx, "short")


def _doubt_a_repeat(table: Table, ctx: Context, last: Night | None, doubt: str) -> None:
    """A second rest straight after the first may be a double tap, so it asks first."""
    if last and last.ended == table.clock:
        access.require_gm(table, ctx, "call a rest")
        ctx.ask_first("Rest again", doubt)
