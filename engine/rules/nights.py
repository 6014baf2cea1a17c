"""A night's rest for everyone, from a button."""

from engine.context import Context
from engine.mechanics import access
from engine.rules import downtime
from engine.state.table import Table


def call_night(table: Table, ctx: Context, *, safe: bool) -> None:
    """A second night straight after the first may be a double tap, so it asks first."""
    if table.night and table.night.ended == table.clock:
        access.require_gm(table, ctx, "call a rest")
        ctx.ask_first("Rest again", "A night has only just passed.")
    downtime.rest(table, ctx, "safe" if safe else "rough")


def call_short_rest(table: Table, ctx: Context) -> None:
    if table.short_rest and table.short_rest.ended == table.clock:
        access.require_gm(table, ctx, "call a rest")
        ctx.ask_first("Rest again", "A short rest has only just passed.")
    downtime.rest(table, ctx, "short")
