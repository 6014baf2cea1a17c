"""What follows from passing or failing a Luck test."""

from engine import limits
from engine.content.effects import NO_EFFECTS, Consequence, Effects
from engine.context import Stage
from engine.events.base import Brief
from engine.events.box import Frightened, GasDodged, Gassed, RubyFound
from engine.events.luck import (
    FireResisted,
    FireSet,
    Fled,
    HeadBurst,
    HeadHeld,
    HeldFirm,
    Hopeless,
    LuckCalled,
    LuckDeclined,
    Resisted,
    SightKept,
    Spared,
    Spasmed,
    SpasmResisted,
    StillAfflicted,
    prompt,
)
from engine.events.spells import Caught
from engine.gear import carrying
from engine.mechanics import conditions, effects, health, luck, veil
from engine.parsing import dice
from engine.state.combatant import Combatant, Condition
from engine.state.table import LuckReason, LuckTest, Table

BLINDING_DAMAGE = "3d6"
_BURST = Consequence("The bursting head", effects=Effects(wounds="2d6"))
_SPARED = Consequence(
    "Out of the scene",
    "Left for dead: turns are lost, and nothing more can harm them.",
    "scene",
    Effects(loses_turns=True, invulnerable=True),
    entry="spared",
)
# What is said of a pass, and of a failure.
_SAID: dict[LuckReason, tuple[type[Brief] | None, type[Brief] | None]] = {
    "panic": (HeldFirm, Fled),
    "shake_off": (None, StillAfflicted),
    "spasm": (SpasmResisted, Spasmed),
    "fire": (FireResisted, FireSet),
    "unseen": (SightKept, None),
    "head": (RubyFound, Frightened),
    "gas": (GasDodged, Gassed),
    "resist": (Resisted, None),
    "again": (Resisted, None),
    "burst": (HeadHeld, HeadBurst),
    "death": (Spared, None),
}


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
    who = table[test.who]
    if said := _SAID.get(test.reason, (None, None))[0 if passed else 1]:
        ctx.tell(said(who.name, test.about or ""), who)
    if test.consequence:
        _befall(table, ctx, who, test.consequence, resisted=passed)
    if condition := conditions.with_id(who, test.condition):
        _weather(table, ctx, who, condition, test.reason, passed)
    match test.reason, passed:
        case "shake_off", True:
            if condition := conditions.with_row(who, test.row):
                conditions.lift(ctx, who, condition)
        case "shake_off", False if prompt(table, test).hopeless:
            ctx.tell(Hopeless(who.name), who)
        case "panic", _ if table.encounter is None:
            if condition := conditions.with_row(who, test.row):
                condition.mastered = passed
        case "panic", False if test.this_turn and table.turn:
            table.turn.barred.append(who.id)
        case "unseen", False:
            _blind(table, ctx, who)
        case "head", True:
            carrying.find(table, ctx, who, "nose-sized ruby")
        case "head", False:
            health.die(table, ctx, who)
        case "death", False:
            health.die(table, ctx, who, final=True)
        case "death", True:
            who.dead = False
            if who.stamina:
                health.revive(table, ctx, who)
            effects.inflict(table, ctx, who, _SPARED)
        case "gas", False:
            who.skill = max(who.skill - 1, 0)


def call(
    table: Table,
    ctx: Stage,
    among: list[Combatant],
    about: str | None,
    consequence: Consequence | None = None,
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
        _weather(table, ctx, who, condition, reason, luck.try_luck(ctx, who, condition.name))


def reach(table: Table, ctx: Stage, among: list[Combatant], what: Consequence) -> None:
    """Bring something on these, who may resist if it allows that."""
    if what.resist:
        call(table, ctx, among, what.name, what)
    for who in [] if what.resist else among:
        _befall(table, ctx, who, what, resisted=False)


def suffer_hazard(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    if condition.effects.hazard == "drowning":
        condition.failures = min(condition.failures + 1, limits.DICE)
    roll = dice.roll(f"{max(condition.failures, 1)}d6", ctx.rng)
    health.hurt(table, ctx, who, roll.total, roll=roll, cause=condition.name)


def _befall(table: Table, ctx: Stage, who: Combatant, what: Consequence, *, resisted: bool) -> None:
    if resisted and what.lasts and what.effects.turn_test == "again":  # they are still in it
        effects.endure(table, ctx, who, what, effects.duration(ctx, what.lasts))
    elif not resisted and (what.lasts or what.effects != NO_EFFECTS):
        effects.inflict(table, ctx, who, what)
    elif not resisted:
        ctx.tell(Caught(who.name, what.name), who)


def _weather(
    table: Table,
    ctx: Stage,
    who: Combatant,
    condition: Condition,
    reason: LuckReason,
    passed: bool,
) -> None:
    match reason, passed:
        case "struggle" | "hazard", True:
            conditions.lift(ctx, who, condition)
        case "hazard", False:
            suffer_hazard(table, ctx, who, condition)
        case "again", False:
            effects.onset(table, ctx, who, Consequence(condition.name, effects=condition.effects))
        case "burst", False:
            health.die(table, ctx, who)
            effects.leave_to_the_gm(table, ctx, "Who is near the head?", _BURST)


def _blind(table: Table, ctx: Stage, who: Combatant) -> None:
    roll = dice.roll(BLINDING_DAMAGE, ctx.rng)
    who.conditions = [c for c in who.conditions if (c.source, c.entry) != ("rule", "blind")]
    blind = Condition(
        id=table.new_id(), name="Blind", source="rule", entry="blind", until="permanent"
    )
    conditions.afflict(table, ctx, who, blind)
    health.hurt(table, ctx, who, roll.total, roll=roll)
