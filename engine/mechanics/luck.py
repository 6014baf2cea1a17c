"""Asking for Luck tests. The bot asks and waits: it never spends Luck for a player."""

from engine import limits
from engine.content.stakes import LuckReason
from engine.context import Stage
from engine.errors import RuleError
from engine.events.luck import LuckAsked, LuckComesFirst, PanicComesFirst, prompt
from engine.mechanics import checks, veil
from engine.state import combatant
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import LuckTest, Table


def panic_intervenes(table: Table, ctx: Stage, who: Combatant) -> bool:
    """Outside an encounter, ask for the test that must come before an action."""
    panic = next((c for c in who.conditions if c.effects.turn_test == "panic"), None)
    if panic is None or table.encounter:
        return False
    if panic.mastered:
        panic.mastered = False
        return False
    with veil.behind(table, ctx, who, panic.veiled):
        ctx.tell(PanicComesFirst(who.name), who)
        ask(table, ctx, who, "panic", panic.row)
    if panic.veiled:
        veil.tell_the_blind(table, ctx, LuckComesFirst(who.name), who)
    return True


def try_luck(ctx: Stage, who: Combatant, about: str | None = None) -> bool:
    score = combatant.luck_score(who)
    return checks.roll_under(ctx, who, "Luck" if who.luck else "Skill", score, about=about)


def ask(
    table: Table,
    ctx: Stage,
    who: Combatant,
    reason: LuckReason,
    row: int | None = None,
    *,
    this_turn: bool = False,
    condition: Condition | None = None,
) -> None:
    test = LuckTest(id=table.new_id(), who=who.id, reason=reason, row=row, this_turn=this_turn)
    test.veiled = ctx.unveiled
    if condition:
        test.condition, test.about = condition.id, condition.name
    wait_for(table, test)
    if ctx.unveiled or not (this_turn and table.encounter):  # the turn card asks for the others
        ctx.tell(LuckAsked(prompt(table, test)), who)


def wait_for(table: Table, test: LuckTest) -> None:
    """A test that belongs to a condition replaces the last of its kind."""

    def subject(each: LuckTest) -> tuple[object, ...]:
        return each.who, each.row, each.condition, each.condition and each.reason

    if test.row or test.condition:
        table.luck_tests = [old for old in table.luck_tests if subject(old) != subject(test)]
    elif sum(old.who == test.who for old in table.luck_tests) >= limits.WAITING_TESTS:
        raise RuleError(
            "{} has {} Luck tests waiting. Use `/luck` first.",
            table[test.who].name,
            limits.WAITING_TESTS,
        )
    table.luck_tests.append(test)


def can_pass(who: Combatant) -> bool:
    return checks.passes((1, 1), combatant.luck_score(who) + who.modifier)


def offer_reprieve(table: Table, ctx: Stage, who: Combatant) -> None:
    """It is never veiled, since a death is plain to all."""
    if not any(test.who == who.id and test.reason == "death" for test in table.luck_tests):
        table.luck_tests.append(test := LuckTest(id=table.new_id(), who=who.id, reason="death"))
        ctx.tell(LuckAsked(prompt(table, test)), who)
