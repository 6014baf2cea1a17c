"""Giving combatants names that are unique, without betraying the hidden ones."""

import itertools
import re

from engine import limits
from engine.context import Stage
from engine.errors import RuleError
from engine.events.edit import Alteration, Edited, Fact
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table


def claim(table: Table, ctx: Stage, name: str, keeper: Combatant | None = None) -> str:
    """Check that a name is free, as far as the caller can see."""
    name = names.clean(name)
    holder = _holder(table, name)
    if holder and holder is not keeper:
        if not holder.hidden or ctx.sees_hidden(table):
            raise RuleError(
                "{} is already here. Give another `name`, or `/combatant remove` them first.",
                holder.name,
            )
        _displace(table, ctx, holder)
    return name


def numbered(table: Table, ctx: Stage, group: str, count: int, *, hidden: bool) -> list[str]:
    """The next `count` names of a group. A gap in visible numbers would count the hidden."""
    pattern = re.compile(rf"{re.escape(names.key(group))} (\d{{1,6}})")
    used = [
        int(found[1])
        for who in table.combatants
        if (hidden or not who.hidden) and (found := pattern.fullmatch(names.key(who.name)))
    ]
    first = max(used, default=0) + 1
    result = [names.clean(f"{group} {n}", "A numbered name") for n in range(first, first + count)]
    for name in result:
        if holder := _holder(table, name):
            _displace(table, ctx, holder, reserved=result)
    return result


def _holder(table: Table, name: str) -> Combatant | None:
    return next((who for who in table.combatants if names.key(who.name) == names.key(name)), None)


def _displace(table: Table, ctx: Stage, who: Combatant, reserved: list[str] | None = None) -> None:
    stem = (who.group or who.name)[: limits.NAME - 4].rstrip()
    taken = {names.key(name) for name in [*(c.name for c in table.combatants), *(reserved or [])]}
    options = (f"{stem} {number}" for number in itertools.count(2))
    old, who.name = who.name, next(name for name in options if names.key(name) not in taken)
    ctx.tell(Edited((old,), (Alteration(Fact.NAME, old, who.name),)), who)
