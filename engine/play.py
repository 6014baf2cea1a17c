"""Applying a move, and what follows from any move whatever it was."""

from collections.abc import Callable

from engine.context import Context
from engine.events.base import Audience, Event
from engine.events.declare import Resorted
from engine.events.tables import Replaced
from engine.events.turns import Arrival, Arrived, Now, SpecialRecalled
from engine.initiative import method_of
from engine.mechanics import auction, conditions, death_saves, luck, secrecy
from engine.state.table import LuckTest, Table
from engine.views import turns

Move = Callable[[Table, Context], None]


def apply(table: Table, ctx: Context, move: Move) -> list[Event]:
    """Run a move on a freshly loaded table. After a RuleError, throw that table away."""
    fight = table.encounter
    number = fight.number if fight else 0
    fighting = {who.id for who in table.fighters}
    awaited = method_of(table).awaited(table) if fight else None
    order = [who.id for who in method_of(table).upcoming(table)] if fight else []
    contest, bids = table.auction, secrecy.sealed_bids(table.auction)

    openings = [] if ctx.aside else list(table.openings)
    move(table, ctx)
    ctx.discreet |= secrecy.options_at_risk(table, ctx) or secrecy.sealed_bids(contest) != bids
    if any(isinstance(event, Replaced) for event in ctx.events):
        return ctx.events

    table.openings = [opening for opening in table.openings if opening not in openings]
    luck.offer_reprieves(table, ctx)
    death_saves.keep_watch(table)
    _drop_what_is_moot(table, ctx)
    if table.encounter is None:
        return ctx.events
    if table.encounter is fight:
        _admit_newcomers(table, ctx, fighting)
        if method_of(table).awaited(table) is not awaited:
            table.encounter.stamp, ctx.show_turn = table.new_id(), True
        if not ctx.show_turn and table.encounter.number == number:
            _report_resort(table, ctx, order)
    if ctx.show_turn:
        ctx.tell(Now(turns.moment(table)), to=Audience.TABLE)
        specials = {who.special: who for who in table.actors if who.is_foe}
        for special, who in specials.items():
            if special:
                ctx.tell(SpecialRecalled(who.name, special), to=Audience.GMS)
    return ctx.events


def _drop_what_is_moot(table: Table, ctx: Context) -> None:
    """Forget whatever waits on someone who has died, left or recovered."""
    living = {who.id: who for who in table.combatants if not who.dead}
    table.luck_tests = [test for test in table.luck_tests if _still_matters(table, test)]
    for horror in table.horrors:
        horror.waiting = [who for who in horror.waiting if who in living and living[who].present]
    table.horrors = [horror for horror in table.horrors if horror.waiting]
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
            table.fight.turn = None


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
    for when, names in arrivals.items():
        ctx.tell(Arrived(tuple(names), when), to=Audience.TABLE)


def _report_resort(table: Table, ctx: Context, before: list[int]) -> None:
    passed = table.fight.round.passed
    coming = [who for who in method_of(table).upcoming(table) if who.id not in passed]
    after = [who.id for who in coming]
    both = set(before) & set(after)
    moved = [who for who in before if who in both] != [who for who in after if who in both]
    if moved and table.fight.round.opened:
        ctx.tell(Resorted(tuple(who.name for who in coming)), to=Audience.TABLE)
