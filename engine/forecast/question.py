"""What a GM asks a forecast, and starting the fight that it was about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.context import Context
from engine.errors import RuleError
from engine.forecast.scenario import Scenario, scenario
from engine.mechanics import access
from engine.parsing import dice, musters
from engine.parsing.musters import Muster
from engine.rules import bestiary, encounter
from engine.state.encounter import MethodName
from engine.state.table import Table


@dataclass(frozen=True)
class Question:
    prepared: str | None = None
    monsters: str | None = None
    method: MethodName | None = None
    compare: bool = False
    extra: int = 0  # more, or fewer, of the most numerous monster


def pose(table: Table, ctx: Context, asked: Question) -> tuple[Scenario, Question]:
    """Its scenario, and the question in its shortest form."""
    access.require_gm(table, ctx, "forecast a fight")
    listed = _musters(table, ctx, asked)
    posed = scenario(table, ctx.content, listed, asked.method)
    if asked.prepared is not None:
        return posed, replace(asked, prepared=bestiary.prepared_called(ctx, asked.prepared).name)
    return posed, replace(asked, monsters=", ".join(map(str, listed)) or None, extra=0)


def start(table: Table, ctx: Context, asked: Question, seated: int) -> None:
    """`seated` is how many were at the table when it was forecast."""
    access.require_gm(table, ctx, "start an encounter")
    if len(table.combatants) != seated:
        raise RuleError("The table has changed since that forecast. `/forecast` makes another.")
    encounter.start_with(table, ctx, _musters(table, ctx, asked), asked.method)


def most_numerous(listed: Sequence[Muster]) -> Muster:
    return max(listed, key=lambda each: dice.mean(str(each.number)))


def _musters(table: Table, ctx: Context, asked: Question) -> list[Muster]:
    if asked.prepared is not None and asked.monsters is not None:
        raise RuleError("Give only one of `prepared` and `monsters`.")
    if asked.prepared is not None:
        listed = bestiary.prepared_list(ctx, asked.prepared)
    elif asked.monsters is not None:
        listed = musters.several(asked.monsters, (m.name for m in ctx.content.monsters[table.game]))
    else:
        return []
    if asked.extra:
        at = listed.index(most := most_numerous(listed))
        number = dice.parse(f"{most.number}{asked.extra:+}")
        if not number.is_fixed:
            listed[at] = most._replace(number=number)
        elif (count := number.value()) > 0:
            listed[at] = most._replace(number=dice.parse(str(count)), mob=most.mob and count > 1)
        else:
            del listed[at]
    return listed
