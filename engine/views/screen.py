"""The GM's screen. Anyone else is refused."""

from engine.context import Context
from engine.mechanics import access, finding
from engine.state.table import Table
from engine.views import status


def opened(table: Table, ctx: Context) -> status.Screen:
    access.require_gm(table, ctx, "look behind the screen")
    return status.everything(table)


def name_of(table: Table, ctx: Context, who: int) -> str:
    """The name of someone picked on the screen, who may have left the table since."""
    access.require_gm(table, ctx, "use the screen")
    return finding.find(table, ctx, who).name
