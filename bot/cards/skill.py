"""One test that several people make together."""

from bot.cards.render import Backdrop, shows
from bot.cards.rolls import under
from bot.layout import d20
from bot.layout.card import Card
from bot.layout.text import bold, dotted, escape
from engine.events.fifth_edition import CheckRolled
from engine.events.rolls import Tested
from engine.events.skill import GroupTested


@shows(GroupTested)
def _group_tested(event: GroupTested, at: Backdrop) -> Card:
    tests = [roll for roll in event.rolls if isinstance(roll, Tested)]
    checks = [roll for roll in event.rolls if isinstance(roll, CheckRolled)]
    passes = f"{sum(test.passed for test in tests)} of {len(tests)} pass"
    title = dotted(tests and passes, checks and _half_reach(checks))
    return Card(f"Group test: {title}", [*map(_test, tests), *map(_check, checks)])


def _test(test: Tested) -> str:
    about = f", {escape(test.about)}" if test.about else ""
    return f"{'✅' if test.passed else '❌'} {bold(test.who.name)}{about}: {under(test)}"


def _check(check: CheckRolled) -> str:
    return f"🎲 {bold(check.who.name)}: {d20.thrown(check.thrown)}"


def _half_reach(checks: list[CheckRolled]) -> str:
    """A 5e group succeeds when half of it does, so this is the highest DC that it beats."""
    about, totals = escape(checks[0].about), [check.thrown.total for check in checks]
    if None in totals:
        return about
    ranked = sorted((total or 0 for total in totals), reverse=True)
    return f"{about}, passed up to DC {ranked[(len(ranked) - 1) // 2]}"
