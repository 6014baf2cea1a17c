"""Skill tests, contests, and Healing for the dying."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import Tend
from engine.acts.rule import AT_ONE, MEND, ActRule, Aiming, Appraisal, Blurb
from engine.content.builtin import SKILLS
from engine.context import Stage
from engine.errors import RuleError
from engine.events.health import shape
from engine.games.base import Effort
from engine.games.troika import turns, versus
from engine.games.troika.versus import Side
from engine.initiative import cycle
from engine.mechanics import checks, fitness, health, skills
from engine.parsing import lists, names
from engine.state.combatant import Combatant
from engine.state.table import Table

HEALING = SKILLS["healing"]


class Tending(ActRule[Tend]):
    serves = MEND

    def ideas(self, table: Table, who: Combatant) -> Iterable[Tend]:
        return () if who.is_foe else [Tend(who.id)]

    def check(self, table: Table, act: Tend, leeway: Leeway) -> None:
        limits.within("A bonus", act.bonus, -limits.STAT)
        gate.require_action(table, table[act.who], "tend anyone", leeway)

    def aiming(self, table: Table, act: Tend) -> Aiming:
        return AT_ONE._replace(friendly=True)

    def check_target(self, table: Table, act: Tend, target: Combatant) -> None:
        if shape(table, fitness.require_present(fitness.require_alive(target))) != "dying":
            raise RuleError(
                "{} is not dying. Provisions, rest and `/heal` mend wounds.", target.name
            )
        if table.encounter is None and act.who in target.tended_by:
            raise RuleError(
                "{} has done all they can for {}. Someone else may try, or the GM can `/heal`.",
                table[act.who].name,
                target.name,
            )

    def appraise(self, table: Table, act: Tend) -> Appraisal:
        return Appraisal(mends=1)

    def perform(self, table: Table, ctx: Stage, act: Tend) -> None:
        who = table[act.who]
        if turns.begin(table, ctx, who):
            cycle.spend_action(table, who)
            patient = table[act.targets[0]]
            if test(table, ctx, who, HEALING, act.bonus):
                health.revive(table, ctx, patient)
            elif table.encounter is None:  # there is no turn to pay with
                patient.tended_by = [*patient.tended_by, who.id][-limits.COMBATANTS :]

    def blurb(self, table: Table, act: Tend) -> Blurb:
        return Blurb("Test Healing", about="a pass leaves them with 1 Stamina")


def read_skill(who: Combatant, typed: str | None) -> tuple[str | None, str | None]:
    """Their skill for it if they have one, and what to call the attempt."""
    if typed is None:
        return None, None
    name = skills.known(who, typed) or lists.skill_name(typed)
    known = names.match(name, who.skills)
    return known, known or names.clean(name)


def test(table: Table, ctx: Stage, who: Combatant, name: str | None, bonus: int) -> bool:
    return checks.try_skill(table, ctx, who, *read_skill(who, name), bonus)


def contest(table: Table, ctx: Stage, one: Effort, other: Effort) -> None:
    ours = _side(one.who, other.who, one.skill, one.bonus)
    versus.contest(table, ctx, ours, _side(other.who, one.who, other.skill, other.bonus))


def _side(who: Combatant, other: Combatant, typed: str | None, bonus: int) -> Side:
    # Some skills are secret, and a refusal that listed them would not be.
    known = typed and (skills.known(who, typed) if who.guarded else names.match(typed, who.skills))
    side = versus.side(who, known or None, bonus=bonus, prone=versus.footing(who, other))
    if typed and not known:
        return replace(side, parts=(*side.parts, (names.clean(typed), 0)))
    return side
