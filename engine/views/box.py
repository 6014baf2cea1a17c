"""Springing the box."""

from engine.context import Context
from engine.events.base import Person, person
from engine.mechanics import access
from engine.state.table import Table


def possible_openers(table: Table, ctx: Context) -> list[Person]:
    """Those whom the GM may name as having opened it."""
    access.require_gm(table, ctx, "spring the box")
    return [person(who) for who in table.party]
