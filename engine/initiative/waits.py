"""What play is waiting on, and when each wait is due a nudge or a deadline."""

from typing import NamedTuple

from engine import limits
from engine.context import NOBODY, Context
from engine.events.base import Audience
from engine.events.post import Awaited, Clock
from engine.initiative import cycle, method_of
from engine.mechanics import access, auction
from engine.state.combatant import Combatant
from engine.state.table import Post, Table, Wait

MOST_NUDGES = 3
MOST_MISSES = limits.MISSES
RUN_PAUSE = 60  # seconds before a long run goes on, in which the GM can step in


class Waited(NamedTuple):
    kind: Awaited
    subject: int  # the stamp, auction, horror or test
    people: tuple[Combatant, ...]
    lapses: bool  # whether a deadline may answer it
    key: str


def waited(table: Table) -> list[Waited]:
    """Nothing secret is listed, since a nudge is public."""
    found: list[Waited] = []

    def add(
        kind: Awaited, subject: int, *people: Combatant, lapses: bool = True, step: int = 0
    ) -> None:
        players = all(_may_move_for(table, who, kind) for who in people)
        rules = (
            f"{table.settings.nudge}:{table.settings.deadline}"  # a change starts the clock again
        )
        key = f"{kind}:{subject}:{people[0].id if people else 0}:{step}:{rules}"
        found.append(Waited(kind, subject, people, lapses and players, key))

    if fight := table.encounter:
        awaited, turn = method_of(table).awaited(table), fight.turn
        if fight.stalled:
            add("run", fight.stamp)
        elif fight.holds:
            add("turn", fight.stamp, *held_for(table), lapses=bool(held_for(table)))
        elif awaited:
            add("declaration", fight.stamp, awaited)
        elif turn:
            add(
                "turn",
                fight.stamp,
                *table.actors,
                lapses=bool(turn.actors) or _enemy_has_tactic(table),
            )
        else:
            add("draw", fight.stamp, lapses=any(who.is_foe for who in table.living))
    if contest := table.auction:
        step = 0 if contest.sealed else sum(contest.bids.values()) + len(contest.bids)
        for side in auction.awaited_bidders(contest):
            add("bid", contest.id, table[side], step=step)
    there = {who.id: who for who in table.combatants if who.present}
    for horror in table.horrors:
        for witness in filter(None, map(there.get, horror.waiting)):
            add("sanity", horror.id, witness)
    for test in table.luck_tests:
        if test.who in there and not test.veiled and not (test.this_turn and fight):
            add("luck", test.id, there[test.who], lapses=not test.at_stake.mortal)
    return found


def held_for(table: Table) -> list[Combatant]:
    """Whose answer a run is waiting for."""
    holds = table.fight.holds
    asked = {each.who for each in table.openings if each.id in holds}
    asked |= {each.who for each in table.luck_tests if each.id in holds}
    return [who for who in table.combatants if who.id in asked]


def _may_move_for(table: Table, who: Combatant, kind: Awaited) -> bool:
    """The GM's own wait for the GM, unless given a tactic."""
    return _has_a_player(table, who) or (kind in ("turn", "declaration") and who.has_tactic)


def _enemy_has_tactic(table: Table) -> bool:
    who = cycle.longest_waiting(table)
    return who is not None and who.has_tactic


def keep_time(table: Table, ctx: Context, *, afresh: bool = False) -> bool:
    """Bring the clocks into step with the table. Returns whether one has just been started."""
    rules = table.settings
    if not (rules.nudge or rules.deadline or table.post):
        return False
    post = table.post or Post()
    current = waited(table) if rules.nudge or rules.deadline else []
    if _is_play(table, ctx):
        afresh |= post.halted
        post.misses, post.stopped, post.tries = 0, False, 0
    old, post.waits, started = {} if afresh else post.waits, {}, False
    for each in current:
        wait, endless = old.get(each.key), _is_endless(table, each)
        if wait is None or wait.endless != endless:
            wait, started = Wait(since=int(ctx.now), endless=endless), True
        post.waits[each.key] = wait
    if not post.stopped:
        post.due = None if post.halted else _next_due(table, post, current, int(ctx.now))
    table.post = post if current else None
    return started


def _is_play(table: Table, ctx: Context) -> bool:
    """A look is not, nor a secret roll, nor anything that a stranger does."""
    if ctx.user == NOBODY or not (access.is_gm(table, ctx) or access.is_player(table, ctx)):
        return False
    return not ctx.aside or any(event.audience is Audience.TABLE for event in ctx.events)


def _next_due(table: Table, post: Post, current: list[Waited], now: int) -> int | None:
    times = [
        when for each in current for when in schedule(table, each, post.waits[each.key]) if when
    ]
    # A tactic given late brings a deadline that has passed. That is due now, and not overdue.
    return max(min(times), min(post.due or now, now)) if times else None


def schedule(table: Table, what: Waited, wait: Wait) -> tuple[int | None, int | None]:
    """The next nudge, and the deadline."""
    rules = table.settings
    if what.kind == "run":
        return None, wait.since + RUN_PAUSE
    nudged = rules.nudge and wait.nudges < MOST_NUDGES
    return (
        wait.since + rules.nudge * (wait.nudges + 1) if nudged else None,
        wait.since + rules.deadline if rules.deadline and what.lapses else None,
    )


def is_spent(table: Table, what: Waited, wait: Wait) -> bool:
    """Whether no nudge or deadline is to come, so far as everyone may know."""
    nudge, deadline = schedule(table, what, wait)
    return nudge is None and (deadline is None or _lapses_by_a_secret(table, what))


def clocks(table: Table) -> list[Clock]:
    """One for each group of waits that began and end together."""
    post = table.post
    groups: dict[tuple[int, int | None, bool], list[str]] = {}
    for each in waited(table) if post else ():
        if post and each.kind != "run" and (wait := post.waits.get(each.key)):
            shown = not (post.halted or _lapses_by_a_secret(table, each))
            until = schedule(table, each, wait)[1] if shown else None
            group = groups.setdefault((wait.since, until, wait.endless), [])
            group.extend(who.name for who in each.people)
    return [Clock(tuple(dict.fromkeys(called)), *times) for times, called in groups.items()]


def _is_endless(table: Table, what: Waited) -> bool:
    """Others have a deadline, and everyone may know that this has none."""
    return bool(table.settings.deadline) and not (what.lapses or _lapses_by_a_secret(table, what))


def _lapses_by_a_secret(table: Table, what: Waited) -> bool:
    """The GM's enemies have a deadline only if they have a tactic."""
    foes = (who.is_foe and not _has_a_player(table, who) for who in what.people)
    return what.kind in ("turn", "declaration") and (not what.people or any(foes))


def _has_a_player(table: Table, who: Combatant) -> bool:
    return who.owner is not None and who.owner not in table.gms
