"""Ability checks, contests, first aid, and getting free or up."""

from collections.abc import Iterable
from typing import cast

from engine import limits
from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import GetUp, Tend
from engine.acts.rule import AT_ONE, MEND, ActRule, Aiming, Appraisal, Blurb
from engine.content.abilities import SKILLS, TITLES
from engine.content.actions import Action
from engine.content.fifth import D20Kind
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import person
from engine.events.fifth_edition import CheckRolled, ChecksCompared, StoodUp
from engine.games.base import Effort
from engine.games.fifth import d20, death_saves, economy, sheet
from engine.mechanics import conditions
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table

MEDICINE = "Medicine"
USUAL_DC = 10
_FIRST_AID = Action(MEDICINE)
_CHECKS = {title: ability for ability, title in TITLES.items()} | SKILLS
_ALIASES = {"Swim": "Athletics"}


class Tending(ActRule[Tend]):
    serves = MEND

    def ideas(self, table: Table, who: Combatant) -> Iterable[Tend]:
        return () if who.is_foe or table.settings.death_saves == "off" else [Tend(who.id)]

    def check(self, table: Table, act: Tend, leeway: Leeway) -> None:
        limits.within("A bonus", act.bonus, -limits.STAT)
        economy.require(table, table[act.who], _FIRST_AID, "tend anyone", leeway)

    def aiming(self, table: Table, act: Tend) -> Aiming:
        return AT_ONE._replace(friendly=True)

    def check_target(self, table: Table, act: Tend, target: Combatant) -> None:
        death_saves.require_pending(target)

    def appraise(self, table: Table, act: Tend) -> Appraisal:
        return Appraisal(mends=0.5)

    def perform(self, table: Table, ctx: Stage, act: Tend) -> None:
        who, patient = table[act.who], table[act.targets[0]]
        if not gate.begin(table, ctx, who):
            return
        economy.pay(table, who, _FIRST_AID)
        if check(ctx, who, MEDICINE, act.bonus, USUAL_DC):
            death_saves.stabilise(ctx, patient)
        elif table.encounter is None:  # with no turn to take, a failure takes time
            death_saves.roll(table, ctx, patient)

    def blurb(self, table: Table, act: Tend) -> Blurb:
        return Blurb("Stabilise", about=f"a DC {USUAL_DC} Medicine check")


class StandingUp(ActRule[GetUp]):
    """It takes movement, and not the action."""

    serves = frozenset()

    def ideas(self, table: Table, who: Combatant) -> Iterable[GetUp]:
        return [GetUp(who.id)] if who.prone else ()

    def check(self, table: Table, act: GetUp, leeway: Leeway) -> None:
        who = table[act.who]
        if not who.prone:
            raise RuleError("{} is not prone.", who.name)
        if is_held(who):
            raise RuleError("{} is held, and cannot stand.", who.name)
        gate.require_action(table, who, "get up", leeway, again=True)

    def perform(self, table: Table, ctx: Stage, act: GetUp) -> None:
        who = table[act.who]
        if gate.begin(table, ctx, who):
            stand(ctx, who)
            ctx.show_turn = True
            if table.turn and who.id in table.turn.actors:
                table.turn.committed = True

    def blurb(self, table: Table, act: GetUp) -> Blurb:
        return Blurb("Get up", about="it does not take the action")


def is_held(who: Combatant) -> bool:
    held = (name for _, each in sheet.effects(who) for name in each.conditions)
    return any(name in ("grappled", "restrained") for name in held)


def stand(ctx: Stage, who: Combatant) -> None:
    conditions.stand_up(who)
    ctx.tell(StoodUp(who.name), who)


def skills() -> list[str]:
    return list(_CHECKS)


def read(typed: str) -> str:
    """A skill or an ability. `str` and `int` are the abilities, whatever else begins so."""
    short = (title for ability, title in TITLES.items() if ability == names.fold(typed))
    found = next(short, None) or names.match(typed, [*_CHECKS, *_ALIASES], by_word=True)
    return _ALIASES.get(found, found) if found else names.choose(typed, skills(), "5e skill")


def check(
    ctx: Stage, who: Combatant, name: str | None, bonus: int = 0, dc: int | None = None
) -> bool:
    """With no DC the card gives only the total."""
    told, total = _rolled(ctx, who, name, bonus, dc)
    ctx.tell(told, who)
    return total >= (dc or USUAL_DC)


def contest(ctx: Stage, one: Effort, other: Effort) -> None:
    (ours, high), (theirs, low) = (
        _rolled(ctx, side.who, side.skill and read(side.skill), side.bonus, None)
        for side in (one, other)
    )
    winner = one.who.name if high > low else other.who.name if low > high else None
    ctx.tell(ChecksCompared(ours, theirs, winner))


def escape(ctx: Stage, who: Combatant) -> None:
    held = next(c for c in who.conditions if c.tether and c.tether.escape_dc)
    assert held.tether and held.tether.escape_dc
    best = max(("Athletics", "Acrobatics"), key=lambda name: _bonus(who, name))
    told, total = _rolled(ctx, who, best, 0, None)
    passed = total >= held.tether.escape_dc
    ctx.tell(CheckRolled(told.who, told.about, told.thrown, None, passed), who)
    if passed:
        conditions.lift(ctx, who, held)


def _bonus(who: Combatant, name: str) -> int:
    trained = (
        n for skill, n in sheet.block(who).skills.items() if names.key(skill) == names.key(name)
    )
    return next(trained, sheet.modifier(who, _CHECKS[name]))


def _rolled(
    ctx: Stage, who: Combatant, name: str | None, bonus: int, dc: int | None
) -> tuple[CheckRolled, int]:
    kinds: tuple[D20Kind, ...] = ("check",)
    parts = [("bonus", bonus)]
    if name:
        kinds += (cast(D20Kind, f"{_CHECKS[name]}_check"),)
        parts.insert(0, (name, _bonus(who, name)))
    thrown = d20.roll(ctx, who, kinds, parts)
    passed = None if dc is None else thrown.total >= dc
    return CheckRolled(
        person(who), name or "d20", thrown.as_seen(ctx, who), dc, passed
    ), thrown.total
