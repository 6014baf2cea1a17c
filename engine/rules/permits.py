"""Permission for what the bot does outside a move, or before one. Each raises if it is refused."""

from engine.context import Context
from engine.mechanics import access
from engine.state.table import Table


def pin_board(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "pin a board")


def begin_import(table: Table, ctx: Context) -> None:
    access.claim_gm(table, ctx, "import a table")


def begin_reset(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "reset the table")


def undo_damaged(table: Table, ctx: Context) -> None:
    """A damaged table's last snapshot may have no GM yet. Then the caller becomes its GM."""
    access.claim_gm(table, ctx, "undo")


def say_who_is_near(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "say who is near")


def pick_who_acts(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "pick who acts")


def see_specials(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "see that")
