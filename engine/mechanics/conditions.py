"""Conditions: whatever their source, they begin and end the same way."""

from engine.context import Context
from engine.events.base import person
from engine.events.conditions import Afflicted, Recovered, affliction
from engine.parsing import dice
from engine.state.combatant import Combatant, Condition
from engine.state.table import Table


def afflict(
    table: Table, ctx: Context, who: Combatant, new: Condition, roll: dice.Roll | None = None
) -> None:
    """Different rows stack. The same row again keeps the longer duration."""
    old = with_row(who, new.row)
    if old and (old.until == "permanent" or (new.until != "permanent" and old.left > new.left)):
        new = old
    else:
        if old:
            who.conditions.remove(old)
            new.age = old.age
        who.conditions.append(new)
    shown = affliction(table, who, new)
    ctx.tell(Afflicted(person(who), shown, roll, already=old is not None), who)


def lift(ctx: Context, who: Combatant, condition: Condition) -> None:
    who.conditions.remove(condition)
    if not who.dead:
        ctx.tell(Recovered(who.name, condition.name), who)


def with_row(who: Combatant, row: int | None) -> Condition | None:
    return next((c for c in who.conditions if row and c.row == row), None)
