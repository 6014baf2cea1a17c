"""Testing Luck, and calling for a test."""

from engine import limits
from engine.acts.kinds import Answer
from engine.acts.turns import waiting_test
from engine.context import Context
from engine.errors import RuleError
from engine.events.luck import ResultKept
from engine.mechanics import access, conditions, finding, fitness, veil, verdicts
from engine.mechanics.luck import ask, try_luck
from engine.parsing import names
from engine.rules import acting
from engine.state.table import Table


def luck(
    table: Table,
    ctx: Context,
    character: str | None = None,
    who: str | None = None,
    reason: str | None = None,
) -> None:
    """Ask those in `who`. Otherwise answer the most pressing waiting test, or just test Luck."""
    about = None if reason is None else names.clean(reason, "A reason", limits.TEXT)
    if who is not None:
        access.require_gm(table, ctx, "call for Luck tests")
        if character is not None:
            raise RuleError("Give `who` to ask for tests, or `character` to roll one, not both.")
        asked = [
            fitness.require_present(c) for c in finding.find_each(table, ctx, who, table.party)
        ]
        if not asked:
            raise RuleError("There is no living character here to ask. Players `/join` first.")
        verdicts.call(table, ctx, asked, about)
        return
    mine = [test for test in table.luck_tests if access.runs(table, ctx, table[test.who])]
    awaited = {test.who for test in mine if test.this_turn} or {test.who for test in mine}
    if about is not None:  # a test with its own reason answers none
        awaited = set()
    tester = finding.subject(table, ctx, character, awaited=awaited, acting=True)
    waiting = [test for test in table.luck_tests if test.who == tester.id]
    if waiting and about is None:
        answer(table, ctx, min(waiting, key=lambda test: (not test.this_turn, test.id)).id)
        return
    grip = next((c for c in tester.conditions if c.until == "luck" and about is None), None)
    with veil.behind(table, ctx, tester, bool(grip and grip.veiled)):
        if try_luck(ctx, fitness.require_alive(tester), about) and grip:
            conditions.lift(ctx, tester, grip)
    if grip and grip.veiled:
        veil.tell_the_blind(table, ctx, ResultKept(tester.name), tester)


def answer(table: Table, ctx: Context, test_id: int, decline: bool = False) -> None:
    test = waiting_test(table, test_id)
    acting.tap(table, ctx, Answer(test.who, test=test_id, decline=decline))


def answer_call(table: Table, ctx: Context, call_id: int, decline: bool = False) -> None:
    """The button on a card that asks several: it is for the caller's next combatant."""
    asked = {test.who: test for test in table.luck_tests if test.call == call_id}
    mine = [table[who] for who in asked if access.controls(table, ctx, table[who])]
    if not mine:
        raise RuleError(
            "You have no test to make for that: you have answered already, or were not asked."
        )
    answer(table, ctx, asked[finding.one_of(table, ctx, mine).id].id, decline)


def call(table: Table, ctx: Context, who_id: int, row: int) -> None:
    """The GM calls for the test that a madness allows."""
    access.require_gm(table, ctx, "call for that test")
    who = fitness.require_alive(finding.find(table, ctx, who_id))
    condition = conditions.with_row(who, row)
    if condition is None or condition.effects.gm_test is None:
        raise RuleError("{} no longer has that madness.", who.name)
    if any(test.who == who.id and test.row == row for test in table.luck_tests):
        raise RuleError("{} has that test waiting already. `/status` has its button.", who.name)
    if condition.called:
        raise RuleError("That test is once a game session. `/time session` begins the next.")
    condition.called = condition.effects.once_a_session
    with veil.behind(table, ctx, who, condition.veiled):
        ask(table, ctx, who, condition.effects.gm_test, row)
