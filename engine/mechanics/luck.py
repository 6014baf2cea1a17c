"""Asking for Luck tests. The bot asks and waits: it never spends Luck for a player."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.luck import LuckAsked, PanicComesFirst, prompt
from engine.mechanics import checks
from engine.state import combatant
from engine.state.combatant import Combatant
from engine.state.table import LuckReason, LuckTest, Table


def panic_intervenes(table: Table, ctx: Context, who: Combatant) -> bool:
    """Outside an encounter, ask for the test that must come before an action."""
    panic = next((c for c in who.conditions if c.effects.turn_test == "panic"), None)
    if panic is None or table.encounter:
        return False
    if panic.mastered:
        panic.mastered = False
        return False
    ctx.tell(PanicComesFirst(who.name), who)
    ask(table, ctx, who, "panic", panic.row)
    return True


def try_luck(ctx: Context, who: Combatant, about: str | None = None) -> bool:
    score = combatant.luck_score(who)
    return checks.roll_under(ctx, who, "Luck" if who.luck else "Skill", score, about=about)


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
