"""Getting better: ticks, and the throws that raise a skill."""

from collections.abc import Sequence

from engine.context import Stage
from engine.events.advancement import HIGHEST_THROW, Ticked
from engine.state.combatant import Combatant
from engine.state.table import Table


def gains(throws: Sequence[tuple[int, int]], total: int) -> bool:
    """Whether these throws raise a skill. Past what 2d6 can beat, it takes two 12s running."""
    if total < HIGHEST_THROW:
        return sum(throws[0]) > total
    return list(throws) == [(6, 6), (6, 6)]


def tick(table: Table, ctx: Stage, who: Combatant, skill: str | None) -> None:
    learns = who.kind == "character"
    fugue = any(condition.effects.no_ticks for condition in who.conditions)
    if learns and not fugue and skill in who.skills and skill not in who.ticks:
        who.ticks[skill], who.rested = table.session, False
        ctx.tell(Ticked(who.name, skill), who, to=ctx.confidants(who) if who.veil else None)
