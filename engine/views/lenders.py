"""Whose libraries a table draws on."""

from engine.mechanics import access
from engine.state.table import Table


def lenders_for(table: Table, user: int) -> list[int]:
    """With no GM yet it is the caller's own, since a move that needs one makes them the GM."""
    return access.lenders(table, user) if table.gms else [user]
