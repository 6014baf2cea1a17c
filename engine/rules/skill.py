"""Skill tests and contests."""

from dataclasses import replace

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.games.troika import versus
from engine.games.troika.versus import Side
from engine.initiative import cycle
from engine.mechanics import access, checks, finding, fitness, health, luck, skills
from engine.mechanics.finding import Ref
from engine.parsing import lists, names
from engine.state.combatant import Combatant
from engine.state.table import Table

HEALING = "Healing"


def skill(
    table: Table,
    ctx: Context,
    name: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
    target: Ref | None = None,
) -> None:
    who = fitness.require_alive(finding.subject(table, ctx, character, acting=True))
    access.require_able(table, ctx, who)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    name = None if name is None else skills.known(who, name) or lists.skill_name(name)
    known = None if name is None else names.match(name, who.skills)
    tried = known or (None if name is None else names.clean(name))
    patient = None if target is None else _patient(table, ctx, who, tried, target)
    if luck.panic_intervenes(table, ctx, who):
        return
    if patient:
        cycle.spend_action(table, who)
    if checks.try_skill(table, ctx, who, known, tried, bonus) and patient:
        health.revive(table, ctx, patient)


def roll_versus(
    table: Table,
    ctx: Context,
    target: str,
    skill: str | None = None,
    against: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
) -> None:
    who = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    other = fitness.require_active(finding.find(table, ctx, target))
    if who is other:
        raise RuleError("A contest needs two sides. Name someone else as `target`.")
    access.require_able(table, ctx, who)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    one = _side(who, other, skill, bonus)
    if not luck.panic_intervenes(table, ctx, who):
        versus.contest(table, ctx, one, _side(other, who, against or skill, 0))


def _side(who: Combatant, other: Combatant, typed: str | None, bonus: int) -> Side:
    # Some skills are secret, and a refusal that listed them would not be.
    known = typed and (skills.known(who, typed) if who.guarded else names.match(typed, who.skills))
    side = versus.side(who, known or None, bonus=bonus, prone=versus.footing(who, other))
    if typed and not known:
        return replace(side, parts=(*side.parts, (names.clean(typed), 0)))
    return side


def _patient(
    table: Table, ctx: Context, healer: Combatant, tried: str | None, target: Ref
) -> Combatant:
    if names.key(tried or "") != names.key(HEALING):
        raise RuleError("`target` goes with `name:Healing`. For a contest, use `/versus`.")
    patient = fitness.require_alive(finding.find(table, ctx, target))
    if patient not in health.dying(table):
        raise RuleError("{} is not dying. Provisions, rest and `/heal` mend wounds.", patient.name)
    fitness.require_active(healer)
    return patient
