"""Applying a move, and what follows from any move whatever it was."""

from collections.abc import Callable

from engine import limits
from engine.context import Context
from engine.events.base import Audience, Event
from engine.events.declare import Resorted
from engine.events.post import Timed
from engine.events.tables import Replaced
from engine.events.turns import Arrival, Arrived, Now, SpecialRecalled
from engine.gear import carrying
from engine.initiative import cycle, method_of, waits
from engine.mechanics import auction, conditions, secrecy
from engine.state.encounter import Turn
from engine.state.table import LuckTest, Table
from engine.views import turns

Move = Callable[[Table, Context], None]


class _Before:
    """What is needed of a table to tell what a move has changed."""

    def __init__(self, table: Table) -> None:
        fight = self.fight = table.encounter
        self.round = fight.number if fight else 0
        self.fighting = {who.id for who in table.fighters}
        self.awaited = method_of(table).awaited(table) if fight else None
        self.order = [who.id for who in method_of(table).upcoming(table)] if fight else []
        self.auction, self.bids = table.auction, secrecy.sealed_bids(table.auction)
        self.openings, self.ground = list(table.openings), len(table.ground)


def apply(table: Table, ctx: Context, move: Move) -> list[Event]:
    """Run a move on a freshly loaded table. After a RuleError, throw that table away."""
    before = _Before(table)
    move(table, ctx)
    if ctx.drew and table.encounter:
        table.encounter.drawn_by, table.encounter.drawn_at = ctx.user or None, ctx.now
    bids_changed = secrecy.sealed_bids(before.auction) != before.bids
    ctx.discreet |= secrecy.options_at_risk(table, ctx) or bids_changed
    replaced = any(isinstance(event, Replaced) for event in ctx.events)
    if not replaced:
        if not ctx.aside:
            table.openings = [each for each in table.openings if each not in before.openings]
        table.rules.settle(table)
        carrying.sweep(table, ctx, max(before.ground, limits.GROUND))
        _drop_what_is_moot(table, ctx)
        if table.encounter:
            _follow_the_round(table, ctx, before)
    started = waits.keep_time(table, ctx, afresh=replaced) and table.post and table.post.due
    if started and any(event.audience is Audience.TABLE for event in ctx.events):
        ctx.tell(Timed(tuple(waits.clocks(table))), to=Audience.TABLE)
    return ctx.events


def _follow_the_round(table: Table, ctx: Context, before: _Before) -> None:
    fight = table.fight
    if fight is before.fight:
        _admit_newcomers(table, ctx, before.fighting)
        if method_of(table).awaited(table) is not before.awaited:
            fight.stamp, ctx.show_turn = table.new_id(), True
        if not ctx.show_turn and fight.number == before.round:
            _report_resort(table, ctx, before.order)
    if ctx.show_turn:
        # What the turn's start did to its holder is told under it, and not under the one before.
        at = len(ctx.events) if ctx.turn_began is None else ctx.turn_began
        ctx.events.insert(at, Now(turns.moment(table)))
        specials = {who.special: who for who in table.actors if who.is_foe}
        for special, who in specials.items():
            if special:
                ctx.tell(SpecialRecalled(who.name, special), to=Audience.GMS)


def _drop_what_is_moot(table: Table, ctx: Context) -> None:
    """Forget whatever waits on someone who has died, left or recovered."""
    living = {who.id: who for who in table.combatants if not who.dead}
    table.luck_tests = [test for test in table.luck_tests if _still_matters(table, test)]
    for horror in table.horrors:
        horror.waiting = [who for who in horror.waiting if who in living]
    table.horrors = [h for h in table.horrors if h.waiting and table.settings.sanity != "off"]
    if table.auction and not all(
        side in living and living[side].present and living[side].standing
        for side in table.auction.sides
    ):
        auction.call_off(table, ctx)
    for who in table.combatants:
        if who.aiming and not who.fights:
            who.aiming = False
    if (turn := table.turn) and turn.actors:
        turn.actors = [who.id for who in table.actors if who.present]
        table.luck_tests = [t for t in table.luck_tests if not t.this_turn or t.who in turn.actors]
        if not turn.actors:
            # An enemy token that has not been used can go to another.
            spare = turn.shared and not turn.finished and table.enemies
            table.fight.turn = Turn(id=turn.id, shared=True) if spare else None
            ctx.show_turn = True


def _still_matters(table: Table, test: LuckTest) -> bool:
    who = table.get(test.who)
    if who is None or who.dead != (test.reason == "death"):
        return False
    if test.condition:
        return bool(conditions.with_id(who, test.condition))
    return not test.row or bool(conditions.with_row(who, test.row))


def _admit_newcomers(table: Table, ctx: Context, fighting: set[int]) -> None:
    arrivals: dict[Arrival, list[str]] = {}
    for who in table.fighters:
        if who.id not in fighting:
            arrivals.setdefault(method_of(table).admit(table, ctx, who), []).append(who.name)
    for when, called in arrivals.items():
        ctx.tell(Arrived(tuple(called), when), to=Audience.TABLE)
    if "shared" in arrivals and cycle.candidates(table) and not table.actors:
        ctx.show_turn = True  # the GM's menu of who acts has changed


def _report_resort(table: Table, ctx: Context, before: list[int]) -> None:
    passed = table.fight.round.passed
    coming = [who for who in method_of(table).upcoming(table) if who.id not in passed]
    after = [who.id for who in coming]
    both = set(before) & set(after)
    moved = [who for who in before if who in both] != [who for who in after if who in both]
    if moved and table.fight.round.opened:
        ctx.tell(Resorted(tuple(who.name for who in coming)), to=Audience.TABLE)
