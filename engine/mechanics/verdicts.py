"""What follows from passing or failing a Luck test."""

from engine import limits
from engine.content import stakes
from engine.content.effects import NO_EFFECTS, Consequence, DamageType, Hazard
from engine.content.stakes import LuckReason, Stakes, Verdict
from engine.context import Stage
from engine.events import box  # noqa: F401  (its sentences are among those that a verdict says)
from engine.events.base import Brief
from engine.events.luck import (
    Hopeless,
    LuckCalled,
    LuckDeclined,
    MayAct,
    MayNotAct,
    ResultKept,
    prompt,
)
from engine.events.spells import Caught
from engine.gear import carrying
from engine.mechanics import conditions, effects, health, hits, luck, veil
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import LuckTest, Table

_HAZARD_TYPES: dict[Hazard | None, DamageType] = {"fire": "fire", "poison": "poison"}


def decline_turn_tests(table: Table, ctx: Stage) -> None:
    for test in [test for test in table.luck_tests if test.this_turn]:
        decline(table, ctx, test)


def decline(table: Table, ctx: Stage, test: LuckTest) -> None:
    who = table[test.who]
    with veil.behind(table, ctx, who, test.veiled):
        ctx.tell(LuckDeclined(who.name), who)
        settle(table, ctx, test, passed=False)


def settle(table: Table, ctx: Stage, test: LuckTest, passed: bool) -> None:
    table.luck_tests.remove(test)
    who, verdict = table[test.who], test.at_stake.passed if passed else test.at_stake.failed
    if said := Brief.kinds.get(verdict.says or ""):
        ctx.tell(said(who.name, test.about or ""), who)
    behind = conditions.with_id(who, test.condition) or conditions.with_row(who, test.row)
    if behind:
        _weather(table, ctx, who, behind, verdict)
    if verdict.grip == "holds" and prompt(table, test).hopeless:
        ctx.tell(Hopeless(who.name), who)
    if verdict.action and table.encounter is None and behind:
        behind.mastered = verdict.action == "allowed"
    elif verdict.action == "lost" and test.this_turn and table.turn:
        table.turn.barred.append(who.id)
    _pronounce(table, ctx, who, verdict)
    if test.veiled:
        upshot = {"allowed": MayAct, "lost": MayNotAct}.get(verdict.action or "", ResultKept)
        veil.tell_the_blind(table, ctx, upshot(who.name), who)


def call(
    table: Table,
    ctx: Stage,
    among: list[Combatant],
    about: str | None,
    consequence: Consequence | None = None,
    special: Stakes | None = None,
) -> None:
    """Ask several on one card. Anyone without Luck has none to spend, and so rolls at once."""
    first, waiting = table.new_id(), []
    for who in among:
        test = LuckTest(
            id=table.new_id(),
            who=who.id,
            reason="resist" if consequence else "called",
            about=about,
            call=first,
            consequence=consequence,
            special=special,
        )
        luck.wait_for(table, test)
        if who.luck:
            waiting.append(prompt(table, test))
        else:
            settle(table, ctx, test, luck.try_luck(ctx, who, about))
    if waiting:
        ctx.tell(LuckCalled(tuple(waiting)))


def demand(
    table: Table, ctx: Stage, who: Combatant, reason: LuckReason, condition: Condition
) -> None:
    """A test that a condition repeats. The last one, if it was ignored, is declined."""
    for old in [t for t in table.luck_tests if (t.condition, t.reason) == (condition.id, reason)]:
        decline(table, ctx, old)
    if who.dead:
        return
    if who.luck:
        luck.ask(table, ctx, who, reason, this_turn=reason == "again", condition=condition)
    else:
        usual, passed = stakes.USUAL[reason], luck.try_luck(ctx, who, condition.name)
        _weather(table, ctx, who, condition, usual.passed if passed else usual.failed)


def reach(table: Table, ctx: Stage, among: list[Combatant], what: Consequence) -> None:
    """Bring something on these, who may resist if it allows that."""
    if what.resist:
        call(table, ctx, among, what.name, what)
        return
    for who in among:
        _befall(table, ctx, who, what)


def suffer_hazard(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    if condition.effects.hazard == "drowning":
        condition.failures = min(condition.failures + 1, limits.DICE)
    roll = dice.roll(f"{max(condition.failures, 1)}d6", ctx.rng)
    hit = hits.plain(roll.total, _HAZARD_TYPES.get(condition.effects.hazard, hits.UNTYPED))
    health.take(table, ctx, who, hit, roll=roll, cause=condition.name)


def _befall(table: Table, ctx: Stage, who: Combatant, what: Consequence) -> None:
    if what.lasts or what.effects != NO_EFFECTS:
        effects.inflict(table, ctx, who, what)
    else:
        ctx.tell(Caught(who.name, what.name), who)


def _weather(
    table: Table, ctx: Stage, who: Combatant, condition: Condition, verdict: Verdict
) -> None:
    if verdict.grip == "ends":
        conditions.lift(ctx, who, condition)
    elif verdict.grip == "harms":
        suffer_hazard(table, ctx, who, condition)
    elif verdict.grip == "strikes":
        effects.onset(table, ctx, who, Consequence(condition.name, effects=condition.effects))


def _pronounce(table: Table, ctx: Stage, who: Combatant, verdict: Verdict) -> None:
    if verdict.revives:
        who.dead = False
        if who.stamina:
            health.revive(table, ctx, who)
    if (lasting := verdict.endures) and lasting.lasts:
        effects.endure(table, ctx, who, lasting, effects.duration(ctx, lasting.lasts))
    if verdict.suffers:
        _befall(table, ctx, who, verdict.suffers)
    if verdict.wounds:
        roll = dice.roll(verdict.wounds, ctx.rng)
        health.hurt(table, ctx, who, roll.total, roll=roll)
    who.skill = max(who.skill + verdict.skill, 0)
    if verdict.finds:
        carrying.find(table, ctx, who, verdict.finds)
    if verdict.death:
        health.die(table, ctx, who, final=verdict.death == "final")
    if verdict.spreads:
        effects.leave_to_the_gm(table, ctx, *verdict.spreads)
