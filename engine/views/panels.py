"""What the caller's private panel of a combatant shows, and lets them do."""

from dataclasses import dataclass, replace

from engine.acts.kinds import Cast
from engine.context import Context
from engine.events.auction import Contest
from engine.events.characters import Sheet
from engine.events.luck import Prompt, prompt
from engine.events.sanity import Call, call_of
from engine.events.turns import Moment
from engine.mechanics import access, auction, finding, fitness
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.offers import Offers
from engine.views.turns import moment


@dataclass(frozen=True)
class Panel:
    sheet: Sheet
    gm: bool  # the caller is a GM
    own: bool  # the caller plays them
    secret_prompts: tuple[Prompt, ...]  # Luck tests that no public card shows
    handles_items: bool
    acts: bool  # the caller may make their choices, cast and advance
    may_cast: bool
    moment: Moment | None = None
    prompts: tuple[Prompt, ...] = ()  # their other waiting Luck tests, if the caller may answer
    calls: tuple[Call, ...] = ()  # the horrors that wait for them, likewise
    contest: Contest | None = None  # an auction that waits for their bid, likewise


def panel_of(table: Table, ctx: Context, ref: str | int | None) -> Panel:
    who = finding.looked_at(table, ctx, ref)
    controls, inside = access.controls(table, ctx, who), access.sees_behind(table, ctx, who)
    secret_tests = [t for t in table.luck_tests if inside and t.veiled and t.who == who.id]
    open_tests = [t for t in table.luck_tests if controls and not t.veiled and t.who == who.id]
    contest = auction.contest(table, table.auction) if controls and table.auction else None
    return Panel(
        sheets.looked_up(table, ctx, who.id),
        gm=access.is_gm(table, ctx),
        own=access.plays(ctx, who),
        secret_prompts=tuple(prompt(table, test) for test in secret_tests),
        handles_items=controls
        and not who.is_foe
        and _able(table, ctx, who if inside else who.as_seen()),
        acts=controls and not who.dead,
        may_cast=controls and bool(Offers(table, ctx, who.id).of_kind(Cast)),
        moment=moment(table) if table.encounter else None,
        # With no `call`, a prompt's buttons are for this combatant alone.
        prompts=tuple(replace(prompt(table, test), call=None) for test in open_tests),
        calls=tuple(call_of(table, h) for h in table.horrors if controls and who.id in h.waiting),
        contest=contest if contest and any(p.id == who.id for p in contest.awaited) else None,
    )


def item_holder(table: Table, ctx: Context, who: int) -> Combatant:
    """Whose items the caller has asked to handle. Refused unless the caller controls them."""
    return finding.subject(table, ctx, who)


def _able(table: Table, ctx: Context, who: Combatant) -> bool:
    return who.dead or fitness.is_conscious(who) or access.is_gm(table, ctx)
