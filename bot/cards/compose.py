"""From a move's events to the reply, and to what the log keeps for each kind of reader."""

import importlib
import itertools
import pkgutil
from dataclasses import dataclass, replace

import bot.cards
from bot.buttons.turns import draw, for_moment
from bot.cards import turns
from bot.cards.card import Card, Reply, line, merge, transcript
from bot.cards.render import Backdrop, render
from bot.cards.text import listed
from engine.context import Context
from engine.events.attack import Attacked, Contested
from engine.events.base import Audience, Event, Narrated
from engine.events.fifth_edition import AttackRolled
from engine.events.health import Damaged, Healed
from engine.events.luck import HeldFirm
from engine.events.rolls import Rolled, Tested
from engine.events.spells import Cast
from engine.events.turns import Passed
from engine.initiative import cycle
from engine.state.table import Table
from engine.views.turns import foes_beaten, moment

# Importing a module registers its cards.
for _module in pkgutil.iter_modules(bot.cards.__path__):
    if _module.name != "chart":  # Pillow is large, and many bots never draw a chart
        importlib.import_module(f"bot.cards.{_module.name}")

_MID_TURN = (Attacked, AttackRolled, Cast, Contested, Damaged, Healed, Tested, Narrated)


@dataclass(frozen=True)
class Story:
    reply: Reply
    public: list[str]
    for_actor: list[str]
    for_gms: list[str]


def setting(table: Table) -> Backdrop:
    return Backdrop(table.game, tuple(table.gms), table.settings)


def tell(table: Table, ctx: Context, panel: Card | None = None) -> Story:
    """`panel` replaces the private card whose control made the move."""
    at = setting(table)
    told = [(event, _render(event, repeats, at)) for event, repeats in _runs(ctx.events)]

    for event, card in told:
        if event.audience is Audience.SECRET and (card.title or isinstance(event, Rolled)):
            card.byline = f"<@{ctx.user}>, in secret: "
        elif isinstance(event, Rolled):
            card.byline = f"<@{ctx.user}>: "

    def heard_by(*audiences: Audience) -> list[Card]:
        return [card for event, card in told if event.audience in audiences]

    gm_only = [Audience.GMS] if ctx.user in table.gms else []
    shown, whispered = (
        heard_by(Audience.TABLE),
        heard_by(Audience.SECRET, Audience.CALLER, *gm_only),
    )
    public = merge(shown) if shown else None
    if public and not ctx.show_turn and any(isinstance(event, _MID_TURN) for event, _ in told):
        _offer_next_step(table, ctx, public)
    if public and ctx.quiet and not (public.pings or public.prompts):
        public, whispered = None, shown + whispered
    discreet = ctx.discreet
    private = merge(whispered) if whispered else None
    if panel:
        said = transcript(whispered)
        private = replace(panel, lines=[*said, *[""] * bool(said), *panel.lines])
    if private is None and (discreet or public is None):
        private = line("Done.")
    if private:
        private.pings = []
        private.footer = "Secret: you and the GM" if ctx.audience is Audience.SECRET else ""
    return Story(
        Reply(public, private, private_first=discreet, in_place=panel is not None),
        transcript(shown),
        transcript(heard_by(Audience.TABLE, Audience.SECRET)),
        transcript(heard_by(Audience.TABLE, Audience.SECRET, Audience.GMS)),
    )


def _runs(told: list[Event]) -> list[tuple[Event, int]]:
    """Tokens passed over one after another make one line."""
    runs = itertools.groupby(told, lambda e: e if isinstance(e, Passed) else id(e))
    return [(same[0], len(same)) for same in (list(run) for _, run in runs)]


def _render(event: Event, repeats: int, at: Backdrop) -> Card:
    card = render(event, at)
    if repeats > 1:
        card.lines[-1] += f" ×{repeats}"
    return card


def _offer_next_step(table: Table, ctx: Context, card: Card) -> None:
    """Save a scroll back to the turn card."""
    if table.encounter is None:
        return
    if foes_beaten(table):
        card.notes.append(turns.NO_ENEMY_STANDS)
    if turn := table.encounter.turn:
        steadied = any(isinstance(event, HeldFirm) for event in ctx.events)
        others = [who.name for who in cycle.yet_to_act(table)] if turn.finished else []
        if others:  # in a tie, the next draw would end their turn too
            card.notes.append(f"Still to act on this turn: {listed(others)}.")
        everything = steadied or others
        card.buttons += for_moment(moment(table)) if everything else [draw(table.encounter.stamp)]
