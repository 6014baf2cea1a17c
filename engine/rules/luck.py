"""Luck tests. The bot asks and waits: it never spends Luck for a player."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Beat, Narrated
from engine.events.luck import LuckAsked, prompt
from engine.parsing import dice
from engine.rules import access, conditions, health, tests
from engine.state import combatant
from engine.state.combatant import Combatant, Condition
from engine.state.table import LuckReason, LuckTest, Table

BLINDING_DAMAGE = "3d6"

# What is said of a pass, and of a failure.
_BEATS: dict[LuckReason, tuple[Beat | None, Beat | None]] = {
    "panic": ("holds_firm", "flees"),
    "shake_off": (None, "still_afflicted"),
    "spasm": ("no_spasm", "spasm"),
    "fire": ("resists_fire", "sets_fire"),
    "unseen": ("keeps_sight", None),
    "head": ("ruby", "fright"),
    "gas": ("dodges_gas", "gassed"),
}


def luck(table: Table, ctx: Context, character: str | None = None) -> None:
    """Answer the most pressing waiting test, or just test Luck."""
    awaited = {test.who for test in table.luck_tests if test.this_turn}
    awaited = awaited or {test.who for test in table.luck_tests}
    who = access.subject(table, ctx, character, awaited=awaited, acting=True)
    waiting = [test for test in table.luck_tests if test.who == who.id]
    if waiting:
        answer(table, ctx, min(waiting, key=lambda test: (not test.this_turn, test.id)).id)
    else:
        try_luck(ctx, access.require_alive(who))


def answer(table: Table, ctx: Context, test_id: int, decline: bool = False) -> None:
    test = next((test for test in table.luck_tests if test.id == test_id), None)
    if test is None:
        raise RuleError("That Luck test is over. `/status` shows what is still waiting.")
    who = access.subject(table, ctx, test.who)
    if decline:
        _decline(table, ctx, test)
    else:
        _settle(table, ctx, test, try_luck(ctx, who))


def call(table: Table, ctx: Context, who_id: int, row: int) -> None:
    """The GM calls for the test that a madness allows."""
    access.require_gm(table, ctx, "call for that test")
    who = access.require_alive(access.find(table, ctx, who_id))
    condition = conditions.with_row(who, row)
    if condition is None or condition.effects.gm_test is None:
        raise RuleError("{} no longer has that madness.", who.name)
    if any(test.who == who.id and test.row == row for test in table.luck_tests):
        raise RuleError("{} has that test waiting already. `/status` has its button.", who.name)
    if condition.called:
        raise RuleError("That test is once a game session. `/time session` begins the next.")
    condition.called = condition.effects.once_a_session
    ask(table, ctx, who, condition.effects.gm_test, row)


def panic_intervenes(table: Table, ctx: Context, who: Combatant) -> bool:
    """Outside an encounter, ask for the test that must come before an action."""
    panic = next((c for c in who.conditions if c.effects.turn_test == "panic"), None)
    if panic is None or table.encounter:
        return False
    if panic.mastered:
        panic.mastered = False
        return False
    ctx.tell(Narrated("mind_panic", who.name), who)
    ask(table, ctx, who, "panic", panic.row)
    return True


def try_luck(ctx: Context, who: Combatant, about: str | None = None) -> bool:
    score = combatant.luck_score(who)
    return tests.roll_under(ctx, who, "Luck" if who.luck else "Skill", score, about=about)


def ask(
    table: Table,
    ctx: Context,
    who: Combatant,
    reason: LuckReason,
    row: int | None = None,
    *,
    this_turn: bool = False,
) -> None:
    if row:
        table.luck_tests = [t for t in table.luck_tests if (t.who, t.row) != (who.id, row)]
    elif sum(test.who == who.id for test in table.luck_tests) >= limits.WAITING_TESTS:
        raise RuleError(
            "{} has {} Luck tests waiting. Use `/luck` first.", who.name, limits.WAITING_TESTS
        )
    test = LuckTest(id=table.new_id(), who=who.id, reason=reason, row=row, this_turn=this_turn)
    table.luck_tests.append(test)
    if not (this_turn and table.encounter):  # the turn card asks for those
        ctx.tell(LuckAsked(prompt(table, test)), who)


def decline_turn_tests(table: Table, ctx: Context) -> None:
    for test in [test for test in table.luck_tests if test.this_turn]:
        _decline(table, ctx, test)


def _decline(table: Table, ctx: Context, test: LuckTest) -> None:
    who = table[test.who]
    ctx.tell(Narrated("declines", who.name), who)
    _settle(table, ctx, test, passed=False)


def _settle(table: Table, ctx: Context, test: LuckTest, passed: bool) -> None:
    table.luck_tests.remove(test)
    who = table[test.who]
    if beat := _BEATS[test.reason][0 if passed else 1]:
        ctx.tell(Narrated(beat, who.name), who)
    match test.reason, passed:
        case "shake_off", True:
            if condition := conditions.with_row(who, test.row):
                conditions.lift(ctx, who, condition)
        case "shake_off", False if prompt(table, test).hopeless:
            ctx.tell(Narrated("hopeless", who.name), who)
        case "panic", _ if table.encounter is None:
            if condition := conditions.with_row(who, test.row):
                condition.mastered = passed
        case "panic", False if test.this_turn and table.turn:
            table.turn.barred.append(who.id)
        case "unseen", False:
            _blind(table, ctx, who)
        case "head", False:
            health.kill(ctx, who)
        case "gas", False:
            who.skill = max(who.skill - 1, 0)


def _blind(table: Table, ctx: Context, who: Combatant) -> None:
    roll = dice.roll(BLINDING_DAMAGE, ctx.rng)
    who.conditions = [condition for condition in who.conditions if condition.name != "Blind"]
    blind = Condition(id=table.new_id(), name="Blind", until="permanent")
    conditions.afflict(table, ctx, who, blind)
    health.hurt(table, ctx, who, roll.total, roll=roll)
