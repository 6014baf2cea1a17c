"""Applying a move: make it, settle the table, and present where things then stand."""

from collections.abc import Callable

from engine.acts import settle
from engine.context import Context
from engine.events.base import Audience, Event
from engine.events.declare import Resorted
from engine.events.post import Timed
from engine.events.tables import Replaced
from engine.events.turns import Now, SpecialRecalled
from engine.initiative import method_of, waits
from engine.mechanics import secrecy
from engine.state.table import Table
from engine.views import turns

Move = Callable[[Table, Context], None]


def apply(table: Table, ctx: Context, move: Move) -> list[Event]:
    """Run a move on a freshly loaded table. After a RuleError, throw that table away."""
    fight = settle.mark(table, ctx).fight
    number = fight.number if fight else 0
    order = [who.id for who in method_of(table).upcoming(table)] if fight else []
    contest, bids, openings = table.auction, secrecy.sealed_bids(table.auction), [*table.openings]
    move(table, ctx)
    if ctx.drew and table.encounter:
        table.encounter.drawn_by, table.encounter.drawn_at = ctx.user or None, ctx.now
    ctx.discreet |= secrecy.options_at_risk(table, ctx) or secrecy.sealed_bids(contest) != bids
    replaced = any(isinstance(event, Replaced) for event in ctx.events)
    if not replaced:
        if not ctx.aside:
            settle.withdraw(table, openings)
        settle.settle(table, ctx)
        if table.encounter and ctx.show_turn:
            _show_turn(table, ctx)
        elif fight and fight is table.encounter and fight.number == number:
            _report_resort(table, ctx, order)
    started = waits.keep_time(table, ctx, afresh=replaced) and table.post and table.post.due
    if started and any(event.audience is Audience.TABLE for event in ctx.events):
        ctx.tell(Timed(tuple(waits.clocks(table))), to=Audience.TABLE)
    return ctx.events


def _show_turn(table: Table, ctx: Context) -> None:
    # What the turn's start did to its holder is told under it, and not under the one before.
    at = len(ctx.events) if ctx.turn_began is None else ctx.turn_began
    ctx.events.insert(at, Now(turns.moment(table)))
    specials = {who.special: who for who in table.actors if who.is_foe}
    for special, who in specials.items():
        if special:
            ctx.tell(SpecialRecalled(who.name, special), to=Audience.GMS)


def _report_resort(table: Table, ctx: Context, before: list[int]) -> None:
    passed = table.fight.round.passed
    coming = [who for who in method_of(table).upcoming(table) if who.id not in passed]
    after = [who.id for who in coming]
    both = set(before) & set(after)
    moved = [who for who in before if who in both] != [who for who in after if who in both]
    if moved and table.fight.round.opened:
        ctx.tell(Resorted(tuple(who.name for who in coming)), to=Audience.TABLE)
