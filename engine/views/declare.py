"""Whose declaration is being asked for."""

from engine.context import Context
from engine.initiative import method_of
from engine.mechanics import access
from engine.state.table import Table


def asked_of_caller(table: Table, ctx: Context, named: int | None) -> int | None:
    """Whoever a card names, or else whoever is awaited, provided the caller controls them."""
    asked = table.get(named)
    if asked is None and table.encounter:
        asked = method_of(table).awaited(table)
    return asked.id if asked and access.controls(table, ctx, asked) else None
