"""Applying a move: make it, settle the table, and present where things then stand."""

from collections.abc import Callable

from engine.acts import run, settle, standing
from engine.context import Context
from engine.events.base import Audience, Event
from engine.events.declare import Resorted
from engine.events.post import Timed
from engine.events.tables import Replaced
from engine.events.turns import Now, SpecialRecalled
from engine.initiative import method_of, waits
from engine.mechanics import access, secrecy
from engine.parsing import names
from engine.state.table import Opening, Table
from engine.views import turns

Move = Callable[[Table, Context], None]


def apply(table: Table, ctx: Context, move: Move) -> list[Event]:
    """Run a move on a freshly loaded table. After a RuleError, throw that table away."""
    fight, serial = settle.mark(table, ctx).fight, table.serial
    number, stamp = (fight.number, fight.stamp) if fight else (0, 0)
    order = [who.id for who in method_of(table).upcoming(table)] if fight else []
    contest, bids, openings = table.auction, secrecy.sealed_bids(table.auction), [*table.openings]
    held = bool(fight and fight.holds)
    move(table, ctx)
    ctx.discreet |= secrecy.options_at_risk(table, ctx) or secrecy.sealed_bids(contest) != bids
    replaced = any(isinstance(event, Replaced) for event in ctx.events)
    if not replaced:
        _carry_on(table, ctx, serial, openings)
        if (now := table.encounter) and ctx.playing:
            now.stamp = table.new_id() if now.stamp == stamp else now.stamp  # against a double tap
            ctx.show_turn, ctx.quiet, ctx.resumed = True, False, held
        if now and ctx.drew:
            now.drawn_by, now.drawn_at = ctx.user or None, ctx.now
        if now and ctx.show_turn:
            _show_turn(table, ctx)
        elif fight and fight is now and fight.number == number:
            _report_resort(table, ctx, order)
    started = waits.keep_time(table, ctx, afresh=replaced) and table.post and not table.post.halted
    if started and any(event.audience is Audience.TABLE for event in ctx.events):
        ctx.tell(Timed(tuple(waits.clocks(table))), to=Audience.TABLE)
    return ctx.events


def _carry_on(table: Table, ctx: Context, serial: int, openings: list[Opening]) -> None:
    """Settle the table, and play whatever then needs no person."""
    fight = table.encounter
    if not ctx.aside:
        settle.withdraw(table, [each for each in openings if not _rides(table, ctx, each)])
    settle.settle(table, ctx)
    if fight and fight.holds:
        fight.holds = [each for each in run.pressing(table) if each in fight.holds]
        ctx.playing |= not fight.holds  # what play was waiting for has been answered
    if fight and (ctx.playing or ctx.drew or not (ctx.aside or fight.stalled)):
        ctx.touched = []  # the command's secrets are not the next turn's
        ctx.playing |= run.Run(table, ctx, serial, ctx.stand_ins).play()


def _rides(table: Table, ctx: Context, opening: Opening) -> bool:
    """A Luck test that would decide a blow outlasts others' draws, and a wait for its answer."""
    who, fight = table.get(opening.who), table.encounter
    if who is None or fight is None or table.get(opening.target) is None:
        return False
    if opening.id in fight.holds:
        return True
    drawn_past = ctx.drew and not ctx.playing and not access.plays(ctx, who)
    return drawn_past and standing.is_decisive(table, opening)


def _show_turn(table: Table, ctx: Context) -> None:
    # What the turn's start did to its holder is told under it, and not under the one before.
    at = len(ctx.events) if ctx.turn_began is None or ctx.playing else ctx.turn_began
    ctx.events.insert(at, Now(turns.moment(table)))
    if access.is_gm(table, ctx):
        _recall_specials(table, ctx)


def _recall_specials(table: Table, ctx: Context) -> None:
    """What the bot cannot apply, once an encounter: on its turn, or sooner if it plays itself."""
    fight = table.fight
    up = fight.turn.actors if fight.turn else []
    for who in table.combatants:
        if who.special and who.is_foe and who.present:
            due = who.id in up or ctx.playing or standing.is_automatic(table, who)
            if due and (tag := names.tag(who.special)) not in fight.reminded:
                fight.reminded.append(tag)
                ctx.tell(SpecialRecalled(who.name, who.special), to=Audience.GMS)


def _report_resort(table: Table, ctx: Context, before: list[int]) -> None:
    passed = table.fight.round.passed
    coming = [who for who in method_of(table).upcoming(table) if who.id not in passed]
    after = [who.id for who in coming]
    both = set(before) & set(after)
    moved = [who for who in before if who in both] != [who for who in after if who in both]
    if moved and table.fight.round.opened:
        ctx.tell(Resorted(tuple(who.name for who in coming)), to=Audience.TABLE)
