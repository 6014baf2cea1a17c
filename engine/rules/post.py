"""Play by post: nudges and deadlines."""

import math
from collections.abc import Sequence
from dataclasses import replace

from engine import limits
from engine.acts import settle
from engine.context import Context
from engine.events.base import Audience, person
from engine.events.post import Lapsed, Paused
from engine.events.tables import Nudged
from engine.initiative import cycle, waits
from engine.initiative.waits import Waited
from engine.mechanics import access, verdicts
from engine.rules import auction, sanity
from engine.state.table import Post, Table
from engine.views import status

GRACE_SECONDS = 120  # any later than this, the bot was down, and nobody could have played
RETRIES = tuple(60 * 4**each for each in range(8))  # seconds: from a minute to 11 days
_WORK_OF_A_PART = limits.EASY_WORK // 2  # which leaves the last part room to draw

Outage = tuple[int, int]  # from and until, in Unix time


class NothingDue(Exception):
    """Someone has played, or another process has got there first."""


def tick(table: Table, ctx: Context, outages: Sequence[Outage] = ()) -> None:
    """Do what is due. Nobody makes this move. `outages` do not overlap."""
    post = table.post
    if post and post.stopped:
        restart(table, ctx, unreached=True)
        return
    if post is None or post.due is None or post.due > ctx.now:
        raise NothingDue
    post.tries = 0
    repaid = _repay(post, outages, int(ctx.now))
    waits.keep_time(table, ctx)
    current = waits.waited(table)
    if post.due and ctx.now - post.due > GRACE_SECONDS:
        restart(table, ctx, after_downtime=True)
        return
    times = {each.key: waits.schedule(table, each, post.waits[each.key]) for each in current}
    if repaid:
        ctx.tell(replace(_nudge(table, current), repaid=True))
    elif late := [each for each in current if (times[each.key][1] or math.inf) <= ctx.now]:
        _time_is_up(table, ctx, post, late)
    elif slow := [each for each in current if (times[each.key][0] or math.inf) <= ctx.now]:
        for each in slow:
            post.waits[each.key].nudges += 1
        last = any(waits.is_spent(table, each, post.waits[each.key]) for each in slow)
        ctx.tell(replace(_nudge(table, slow), last=last))


def stop(table: Table, ctx: Context) -> None:
    """The table cannot be shown what it waits on. Its next tick is a try at that, and no more."""
    post = _running(table)
    post.due = int(ctx.now) + RETRIES[post.tries] if post.tries < len(RETRIES) else None
    post.stopped, post.tries = True, post.tries + 1


def pause(table: Table, ctx: Context) -> None:
    """Until someone plays."""
    post = _running(table)
    post.misses, post.stopped = waits.MOST_MISSES, False


def restart(
    table: Table, ctx: Context, *, after_downtime: bool = False, unreached: bool = False
) -> None:
    """Start every clock again, and say what is waited for."""
    _running(table).stopped = False
    waits.keep_time(table, ctx, afresh=True)
    nudge = _nudge(table, waits.waited(table))
    ctx.tell(replace(nudge, after_downtime=after_downtime, unreached=unreached))


def shows_where_players_are(table: Table, ctx: Context) -> bool:
    """After a move. A GM may be in a channel of their own, and so may anyone with a secret."""
    seen = any(event.audience is Audience.TABLE for event in ctx.events)
    return seen and access.is_player(table, ctx)


def _running(table: Table) -> Post:
    if table.post is None:
        raise NothingDue
    return table.post


def _repay(post: Post, outages: Sequence[Outage], now: int) -> bool:
    """Put each clock back by the time that it has lost. Returns whether that is worth saying."""
    owed = [(max(start, post.repaid), until) for start, until in outages if until > post.repaid]
    worth_saying = False
    for wait in post.waits.values():
        # Its card may never have been shown, as when the bot is killed just after a commit.
        unseen = any(start < wait.since < until for start, until in owed)
        lost = sum(max(0, min(until, now) - max(start, wait.since)) for start, until in owed)
        wait.since = now if unseen else wait.since + lost
        worth_saying |= unseen or lost > GRACE_SECONDS
    post.repaid = now if owed else post.repaid
    return worth_saying


def _nudge(table: Table, slow: list[Waited]) -> Nudged:
    people = [who for each in slow for who in each.people]
    users = [user for who in people for user in (who.owner, who.deputy) if user]
    if any(not each.people for each in slow) or any(who.owner is None for who in people):
        users += table.gms
    called = tuple(dict.fromkeys(who.name for who in people))
    return Nudged(status.status(table), called, tuple(dict.fromkeys(users)), after_downtime=False)


def _time_is_up(table: Table, ctx: Context, post: Post, late: list[Waited]) -> None:
    """What there is no room for is still due, so the next tick goes on with it."""
    ctx.aside = False
    # The turn goes last, so that its card is the one left standing.
    for each in reversed(late):
        if ctx.work > _WORK_OF_A_PART:
            post.due = int(ctx.now)
            return
        del post.waits[each.key]  # if it outlasts its deadline, it starts again
        _lapse(table, ctx, each)
    post.misses += 1
    if post.paused:
        ctx.tell(Paused())


def _lapse(table: Table, ctx: Context, what: Waited) -> None:
    """The least harmful move. An earlier one may have settled this wait already."""
    who = next(iter(what.people), None)
    horror = next((each for each in table.horrors if each.id == what.subject), None)
    test = next((each for each in table.luck_tests if each.id == what.subject), None)
    if (who and who.dead and what.kind != "turn") or (what.kind == "bid" and not table.auction):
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
    elif what.kind == "turn" and cycle.can_delay(table) and (who is None or who.standing):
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
