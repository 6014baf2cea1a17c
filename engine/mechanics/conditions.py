"""Conditions: whatever their source, they begin and end the same way."""

from dataclasses import replace

from engine import limits
from engine.content.helplessness import means_helpless
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.conditions import Afflicted, Recovered, affliction
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table


def afflict(
    table: Table, ctx: Stage, who: Combatant, new: Condition, roll: dice.Roll | None = None
) -> None:
    """Different entries stack. The same one again keeps the longer duration."""
    if new.source == "gm" and means_helpless(new.name):
        new.effects = replace(new.effects, defenceless=True)
    same = (
        c for c in who.conditions if new.entry and (c.source, c.entry) == (new.source, new.entry)
    )
    old = next(same, None)
    if not old and len(who.conditions) >= limits.ALL_CONDITIONS:
        raise RuleError("{} can bear no more conditions. Use `/condition end` first.", who.name)
    if old and (old.until == "permanent" or (new.until != "permanent" and old.left > new.left)):
        new = old
    else:
        if old:
            who.conditions.remove(old)
            new.age, new.failures = old.age, old.failures
        who.conditions.append(new)
    if old and old.veiled and not ctx.unveiled:
        new.veiled, old = False, None  # it is in the open now, but not that they had it before
    shown = affliction(table, who, new)
    ctx.tell(Afflicted(person(who), shown, roll, already=old is not None), who)


def lift(ctx: Stage, who: Combatant, condition: Condition) -> None:
    held, who.conditions = who.conditions, [c for c in who.conditions if c is not condition]
    if not who.dead and len(held) > len(who.conditions):
        audience = ctx.confidants(who) if condition.veiled else None
        ctx.tell(Recovered(who.name, condition.name), who, to=audience)


def stand_up(who: Combatant) -> None:
    who.conditions = [each for each in who.conditions if not each.effects.prone]


def with_row(who: Combatant, row: int | None) -> Condition | None:
    return next((c for c in who.conditions if row and c.row == row), None)


def with_id(who: Combatant, condition_id: int | None) -> Condition | None:
    return next((c for c in who.conditions if c.id == condition_id), None)
