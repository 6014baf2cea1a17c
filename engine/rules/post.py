"""Play by post: nudges, deadlines and standing orders."""

import math

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import person
from engine.events.post import Lapsed, OrdersLeft, Paused
from engine.events.tables import Nudged
from engine.initiative import cycle, waits
from engine.initiative.waits import Waited
from engine.mechanics import finding, verdicts
from engine.parsing import names
from engine.rules import auction, sanity
from engine.state.table import Table
from engine.views import status

GRACE_SECONDS = 120  # any later than this, the bot was down, and nobody could have played


class NothingDue(Exception):
    """Someone has played, or another process has got there first."""


def tick(table: Table, ctx: Context) -> None:
    """Do what is due. Nobody makes this move."""
    post = table.post
    if post is None or post.due is None or post.due > ctx.now:
        raise NothingDue
    current = waits.waited(table)
    if ctx.now - post.due > GRACE_SECONDS:
        waits.keep_time(table, ctx, afresh=True)
        _nudge(table, ctx, current, after_downtime=True)
        return
    times = {each.key: waits.schedule(table, each, post.waits[each.key]) for each in current}
    late = [each for each in current if (times[each.key][1] or math.inf) <= ctx.now]
    if late:
        ctx.aside, post.misses = False, post.misses + 1
        # The turn goes last, so that its card is the one left standing.
        for each in reversed(late):
            _lapse(table, ctx, each)
        if post.misses >= waits.MOST_MISSES:
            ctx.tell(Paused())
    slow = [each for each in current if (times[each.key][0] or math.inf) <= ctx.now]
    for each in slow:
        post.waits[each.key].nudges += 1
    if not late:
        _nudge(table, ctx, slow, after_downtime=False)


def leave_orders(table: Table, ctx: Context, text: str, character: str | None = None) -> None:
    who = finding.subject(table, ctx, character)
    if who.is_foe:
        raise RuleError("Orders are shown to everyone, so they are for the party.")
    cleared = names.fold(text) in ("none", "off", "clear")
    who.orders = None if cleared else names.clean(text, "Orders", limits.TEXT)
    ctx.tell(OrdersLeft(who.name, who.orders), who)


def _nudge(table: Table, ctx: Context, slow: list[Waited], *, after_downtime: bool) -> None:
    people = [who for each in slow for who in each.people]
    users = [user for who in people for user in (who.owner, who.deputy) if user]
    if any(not each.people for each in slow) or any(who.owner is None for who in people):
        users += table.gms
    called = tuple(dict.fromkeys(who.name for who in people))
    ctx.tell(Nudged(status.status(table), called, tuple(users), after_downtime))


def _lapse(table: Table, ctx: Context, what: Waited) -> None:
    """The least harmful move. An earlier one may have settled this wait already."""
    who = next(iter(what.people), None)
    horror = next((each for each in table.horrors if each.id == what.subject), None)
    test = next((each for each in table.luck_tests if each.id == what.subject), None)
    if (who and who.dead) or (what.kind == "bid" and table.auction is None):
        return
    ctx.tell(Lapsed(what.kind, tuple(map(person, what.people))))
    if what.kind == "bid" and who:
        auction.lapse(table, ctx, who)
    elif what.kind == "sanity" and who and horror:
        sanity.answer(table, ctx, horror, [who])
    elif what.kind == "luck" and test:
        verdicts.decline(table, ctx, test)
    elif what.kind == "turn" and cycle.can_delay(table):
        verdicts.decline_turn_tests(table, ctx)
        cycle.delay(table, ctx)
    elif what.kind in ("turn", "declaration", "draw"):
        cycle.advance(table, ctx)
