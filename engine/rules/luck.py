"""Testing Luck, and calling for a test."""

from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, conditions, finding, verdicts
from engine.mechanics.luck import ask, try_luck
from engine.state.table import Table


def luck(table: Table, ctx: Context, character: str | None = None) -> None:
    """Answer the most pressing waiting test, or just test Luck."""
    awaited = {test.who for test in table.luck_tests if test.this_turn}
    awaited = awaited or {test.who for test in table.luck_tests}
    who = finding.subject(table, ctx, character, awaited=awaited, acting=True)
    waiting = [test for test in table.luck_tests if test.who == who.id]
    if waiting:
        answer(table, ctx, min(waiting, key=lambda test: (not test.this_turn, test.id)).id)
    else:
        try_luck(ctx, access.require_alive(who))


def answer(table: Table, ctx: Context, test_id: int, decline: bool = False) -> None:
    test = next((test for test in table.luck_tests if test.id == test_id), None)
    if test is None:
        raise RuleError("That Luck test is over. `/status` shows what is still waiting.")
    who = finding.subject(table, ctx, test.who)
    if decline:
        verdicts.decline(table, ctx, test)
    else:
        verdicts.settle(table, ctx, test, try_luck(ctx, who))


def call(table: Table, ctx: Context, who_id: int, row: int) -> None:
    """The GM calls for the test that a madness allows."""
    access.require_gm(table, ctx, "call for that test")
    who = access.require_alive(finding.find(table, ctx, who_id))
    condition = conditions.with_row(who, row)
    if condition is None or condition.effects.gm_test is None:
        raise RuleError("{} no longer has that madness.", who.name)
    if any(test.who == who.id and test.row == row for test in table.luck_tests):
        raise RuleError("{} has that test waiting already. `/status` has its button.", who.name)
    if condition.called:
        raise RuleError("That test is once a game session. `/time session` begins the next.")
    condition.called = condition.effects.once_a_session
    ask(table, ctx, who, condition.effects.gm_test, row)
