"""A monster's power as its action."""

from collections.abc import Iterable

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import Special
from engine.acts.rule import AT_ONE, ActRule, Aiming, Appraisal, Blurb, friendly_fire
from engine.content import specials
from engine.content.entries import Power
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.events.base import person
from engine.events.specials import PowerUsed
from engine.games.troika import appraisals, powers, turns
from engine.initiative import cycle
from engine.mechanics import fitness, health
from engine.state.combatant import Combatant
from engine.state.table import Table


class UsingPower(ActRule[Special]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Special]:
        return [Special(who.id, using=power.tag) for power in actions(who)]

    def check(self, table: Table, act: Special, leeway: Leeway) -> None:
        who, power = fitness.require_active(table[act.who]), _power(table, act)
        gate.require_action(table, who, "do that", leeway)
        if power.name in who.powers_spent:
            raise RuleError("{} is once a round, and {} has used it.", power.name, who.name)

    def aiming(self, table: Table, act: Special) -> Aiming:
        many = _power(table, act).reach == "many"
        return AT_ONE._replace(most=limits.COMBATANTS) if many else AT_ONE

    def check_target(self, table: Table, act: Special, target: Combatant) -> None:
        health.require_attackable(table[act.who], target)

    def appraise(self, table: Table, act: Special) -> Appraisal | None:
        return appraisals.of_power(_power(table, act))

    def warning(self, table: Table, act: Special, leeway: Leeway) -> AskFirst | None:
        return friendly_fire(table, act, leeway)

    def perform(self, table: Table, ctx: Stage, act: Special) -> None:
        who, power, targets = table[act.who], _power(table, act), [table[n] for n in act.targets]
        if turns.begin(table, ctx, who):
            cycle.spend_action(table, who)
            ctx.tell(
                PowerUsed(person(who), power.name, tuple(each.name for each in targets), power.rule)
            )
            powers.unleash(table, ctx, who, power, targets)

    def blurb(self, table: Table, act: Special) -> Blurb:
        power = _power(table, act)
        return Blurb(power.name, about=specials.does(power))


def actions(who: Combatant) -> list[Power]:
    return [power for power in who.powers if power.when == "action"]


def _power(table: Table, act: Special) -> Power:
    for power in actions(table[act.who]):
        if power.tag == act.using:
            return power
    raise RuleError("{} has no such special.", table[act.who].name)
