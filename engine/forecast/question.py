"""What a GM asks a forecast, and starting the fight that it was about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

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


class Posed(NamedTuple):
    scenario: Scenario
    asked: Question  # in its shortest form
    tunable: Muster | None  # what its `extra` changes, as that now stands


def pose(table: Table, ctx: Context, asked: Question) -> Posed:
    access.require_gm(table, ctx, "forecast a fight")
    listed = _musters(table, ctx, asked)
    fight = scenario(table, ctx.content, listed, asked.method)
    if asked.prepared is None:
        asked = replace(asked, monsters=", ".join(map(str, listed)) or None, extra=0)
    else:
        asked = replace(asked, prepared=bestiary.prepared_called(ctx, asked.prepared).name)
    usual = _musters(table, ctx, replace(asked, extra=0))
    tunable = _with_more(_most_numerous(usual), asked.extra) if usual else None
    if tunable:
        called = bestiary.monster_called(ctx.content, table.game, tunable.monster).name
        tunable = tunable._replace(monster=called)
    return Posed(fight, asked, tunable)


def start(table: Table, ctx: Context, asked: Question, seated: int) -> None:
    """`seated` is how many were at the table when it was forecast."""
    access.require_gm(table, ctx, "start an encounter")
    if len(table.combatants) != seated:
        raise RuleError("The table has changed since that forecast. `/forecast` makes another.")
    encounter.start_with(table, ctx, _musters(table, ctx, asked), asked.method)


def _most_numerous(listed: Sequence[Muster]) -> Muster:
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
    most = _most_numerous(listed)
    tuned = (_with_more(each, asked.extra) if each is most else each for each in listed)
    return [each for each in tuned if each]


def _with_more(muster: Muster, extra: int) -> Muster | None:
    if not extra:
        return muster
    number = dice.parse(f"{muster.number}{extra:+}")
    if not number.is_fixed:
        return muster._replace(number=number)
    count = number.value()
    if count < 1:
        return None
    return muster._replace(number=dice.parse(str(count)), mob=muster.mob and count > 1)
