"""Play by post: nudges and deadlines."""

import math

from engine.acts import settle
from engine.context import Context
from engine.events.base import person
from engine.events.post import Lapsed, Paused
from engine.events.tables import Nudged
from engine.initiative import cycle, waits
from engine.initiative.waits import Waited
from engine.mechanics import verdicts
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
    held = what.kind == "turn" and table.fight.holds  # perhaps for a test against death
    if (who and who.dead and not held) or (what.kind == "bid" and table.auction is None):
        return
    if what.kind in ("turn", "declaration", "run") and _play_instead(table, ctx, what):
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
    if ctx.drew and table.settings.enemy_turns == "auto":
        ctx.playing = True


def _play_instead(table: Table, ctx: Context, what: Waited) -> bool:
    """Go on with a run, or let tactics stand in. Returns whether either applies."""
    fight = table.fight
    stuck = fight.turn.stuck if fight.turn else []
    up = what.people if what.kind == "declaration" else cycle.yet_to_act(table)
    ready = [who for who in up if who.has_tactic and who.id not in stuck]
    if fight.holds:
        offers = [each for each in table.openings if each.id in fight.holds]
        if silent := waits.held_for(table):  # the other tests have lapsed already
            ctx.tell(Lapsed("luck" if offers else "turn", tuple(map(person, silent))))
        settle.withdraw(table, offers)
        fight.holds = []
    elif what.kind != "run" and ready:
        ctx.tell(Lapsed("tactic", tuple(person(who) for who in ready if not who.is_foe)))
        ctx.stand_ins = [who.id for who in ready]
        if what.kind == "declaration":
            fight.round.entrusted += ctx.stand_ins
    elif what.kind != "run":
        return False
    ctx.playing = True
    return True
