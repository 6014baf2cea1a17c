"""What comes before any action."""

from engine.context import Context
from engine.errors import RuleError
from engine.initiative import cycle
from engine.mechanics.luck import panic_intervenes
from engine.state.combatant import Combatant
from engine.state.table import Table


def begin(table: Table, ctx: Context, who: Combatant, doing: str) -> bool:
    """Refuse someone who cannot act. False if a Luck test has to come first."""
    if panic_intervenes(table, ctx, who):
        return False
    cycle.pick_if_unpicked(table, ctx, who)
    if reason := cycle.hindrance(table, who):
        raise RuleError("{} cannot {}: {}.", who.name, doing, reason)
    return True
