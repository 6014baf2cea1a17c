"""What follows from passing or failing a Luck test."""

from engine.context import Context
from engine.events.base import Brief
from engine.events.box import Frightened, GasDodged, Gassed, RubyFound
from engine.events.luck import (
    FireResisted,
    FireSet,
    Fled,
    HeldFirm,
    Hopeless,
    LuckDeclined,
    SightKept,
    Spasmed,
    SpasmResisted,
    StillAfflicted,
    prompt,
)
from engine.mechanics import conditions, gear, health
from engine.parsing import dice
from engine.state.combatant import Combatant, Condition
from engine.state.table import LuckReason, LuckTest, Table

BLINDING_DAMAGE = "3d6"
# What is said of a pass, and of a failure.
_SAID: dict[LuckReason, tuple[type[Brief] | None, type[Brief] | None]] = {
    "panic": (HeldFirm, Fled),
    "shake_off": (None, StillAfflicted),
    "spasm": (SpasmResisted, Spasmed),
    "fire": (FireResisted, FireSet),
    "unseen": (SightKept, None),
    "head": (RubyFound, Frightened),
    "gas": (GasDodged, Gassed),
}


def decline_turn_tests(table: Table, ctx: Context) -> None:
    for test in [test for test in table.luck_tests if test.this_turn]:
        decline(table, ctx, test)


def decline(table: Table, ctx: Context, test: LuckTest) -> None:
    who = table[test.who]
    ctx.tell(LuckDeclined(who.name), who)
    settle(table, ctx, test, passed=False)


def settle(table: Table, ctx: Context, test: LuckTest, passed: bool) -> None:
    table.luck_tests.remove(test)
    who = table[test.who]
    if said := _SAID[test.reason][0 if passed else 1]:
        ctx.tell(said(who.name), who)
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
            gear.find(table, ctx, who, "nose-sized ruby")
        case "head", False:
            health.kill(ctx, who)
        case "gas", False:
            who.skill = max(who.skill - 1, 0)


def _blind(table: Table, ctx: Context, who: Combatant) -> None:
    roll = dice.roll(BLINDING_DAMAGE, ctx.rng)
    who.conditions = [c for c in who.conditions if (c.source, c.entry) != ("rule", "blind")]
    blind = Condition(
        id=table.new_id(), name="Blind", source="rule", entry="blind", until="permanent"
    )
    conditions.afflict(table, ctx, who, blind)
    health.hurt(table, ctx, who, roll.total, roll=roll)
