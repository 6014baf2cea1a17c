"""From a move's events to the reply, and to what the log keeps for each kind of reader."""

import importlib
import itertools
import pkgutil
from dataclasses import replace

import bot.cards
from bot.buttons.turns import for_moment, next_buttons
from bot.cards import blows, conditions, runs, turns
from bot.cards.render import Backdrop
from bot.layout.card import Card, Reply, Succession, line, merge, transcript
from bot.layout.text import listed
from engine import limits
from engine.context import Context
from engine.events.attack import GotUp, Offered
from engine.events.base import Audience, Event
from engine.events.declare import Declared
from engine.events.fifth_edition import AttackRolled
from engine.events.luck import HeldFirm
from engine.events.post import Lapsed
from engine.events.rolls import Rolled, TableRolled
from engine.events.roster import Moved
from engine.events.tables import Nudged, Replaced
from engine.events.turns import Delayed, Now, Passed, TookAim, WentLast
from engine.parsing import names
from engine.state.table import Table
from engine.values import value
from engine.views.turns import moment

# Importing a module registers its cards.
for _module in pkgutil.iter_modules(bot.cards.__path__):
    if _module.name != "chart":  # Pillow is large, and many bots never draw a chart
        importlib.import_module(f"bot.cards.{_module.name}")
# If a move begins with one of these, undo names that and not the card's title (the next turn).
_DEEDS = (Delayed, WentLast, TookAim, GotUp, Declared, Moved, Lapsed)


@value
class Story:
    reply: Reply
    public: list[str]
    for_actor: list[str]
    for_gms: list[str]
    headline: str = ""  # what `/undo` calls this change. A second line is for the GMs alone


def setting(table: Table) -> Backdrop:
    mobs = (who.name for who in table.combatants if who.mob)
    plural = frozenset(name for name in mobs if names.singular(name) != name)
    return Backdrop(
        table.game,
        tuple(table.gms),
        table.settings,
        table.uses_iv,
        fighting=bool(table.encounter),
        plural=plural,
    )


def tell(table: Table, ctx: Context, panel: Card | None = None) -> Story:
    """`panel` replaces the private card whose control made the move."""
    at = setting(table)
    told = _told(ctx.events, at)
    for event, card in told:
        if event.audience is Audience.SECRET and (card.title or isinstance(event, Rolled)):
            card.byline = f"<@{ctx.user}>, in secret: "
        elif isinstance(event, Rolled | TableRolled):
            card.byline = f"<@{ctx.user}>: "
    played = ctx.playing and table.encounter is not None
    if not played:
        _tell_lost_turns_first(told)

    def heard_by(*audiences: Audience) -> list[Card]:
        return [card for event, card in told if event.audience in audiences]

    gm_only = [Audience.GMS] if ctx.user in table.gms else []
    shown, secret = heard_by(Audience.TABLE), heard_by(Audience.SECRET, Audience.GMS)
    whispered = heard_by(Audience.SECRET, Audience.CALLER, *gm_only)
    public, log = merge(shown) if shown else None, transcript(shown)
    deed = next((c.lines[0] for e, c in told[:1] if isinstance(e, _DEEDS)), None)
    headline = deed or (_gist(public) if public else "")
    succeeds: Succession | None = None
    if played:
        seen = [(event, card) for event, card in told if event.audience is Audience.TABLE]
        public = runs.run_card(seen, table, at, needs_gm=ctx.needs_gm)
        headline = _gist(Card(lines=public.story[:1])) or headline
        succeeds = _succession(ctx, public)
    if public and ctx.quiet and not (public.pings or public.prompts):
        public, whispered = None, shown + whispered
    if public and not ctx.show_turn:
        _offer_next_step(table, ctx, public)
    private = merge(whispered) if whispered else None
    if panel:
        said = transcript(whispered)
        private = replace(panel, lines=[*said, "", *panel.lines] if said else panel.lines)
    if private is None and (ctx.discreet or public is None):
        private = line("Done.")
    if private:
        private.pings = []
        private.footer = "Secret: you and the GM" if heard_by(Audience.SECRET) else ""
    return Story(
        Reply(
            public,
            private,
            private_first=ctx.discreet,
            in_place=panel is not None,
            succeeds=succeeds,
        ),
        log,
        transcript(heard_by(Audience.TABLE, Audience.SECRET)) if secret else log,
        transcript(heard_by(Audience.TABLE, Audience.SECRET, Audience.GMS)) if secret else log,
        f"{headline}\n{_gist(merge(secret))}" if secret else headline,
    )


def _succession(ctx: Context, card: Card) -> Succession:
    """A turn has one card. An edit pings nobody, so it serves only if nobody else is awaited."""
    if not (ctx.drew or set(card.pings) - {ctx.user}):
        return "within"
    return "instead" if ctx.resumed else "after"


def _told(events: list[Event], at: Backdrop) -> list[tuple[Event, Card]]:
    """Each event with its card. Tokens passed over one after another make one line."""
    told, pairs = [], list(blows.rendered(conditions.together(events), at))
    for _, alike in itertools.groupby(
        pairs, lambda p: p[0] if isinstance(p[0], Passed) else id(p[1])
    ):
        first, *repeats = alike
        if repeats:
            first[1].lines[-1] += f" ×{1 + len(repeats)}"
        told.append(first)
    return told


def _offer_next_step(table: Table, ctx: Context, card: Card) -> None:
    """Repeat the turn's buttons, so nobody scrolls back for them. A live card is left alone."""
    fight = table.encounter
    if fight is None or card.live or any(isinstance(e, Replaced | Nudged) for e in ctx.events):
        return
    now = moment(table)
    if now.foes_beaten:
        card.notes.append(turns.NO_ENEMY_STANDS)
    begun = bool(fight.turn and fight.turn.finished and now.pending)
    if begun:  # in a tie, the next draw would end their turn too
        card.notes.append(f"Still to act on this turn: {listed([w.name for w in now.pending])}.")
    offered = {event.opening for event in ctx.events if isinstance(event, Offered)}
    lucky = [each.who for each in now.chances if each.pressing and each.opening in offered]
    card.pings += [who.owner for who in lucky if who.owner and who.owner != ctx.user]
    steadied = any(isinstance(e, HeldFirm) and e.audience is Audience.TABLE for e in ctx.events)
    again = any(isinstance(event, AttackRolled) for event in ctx.events)
    if steadied or again or begun or now.phase == "declare":
        card.buttons += for_moment(now)
    else:
        card.buttons += next_buttons(now)


def _gist(card: Card) -> str:
    first = [*card.said, *card.lines][:3]
    return card.title or " ".join(first if sum(map(len, first)) < limits.TEXT else first[:1])


def _tell_lost_turns_first(told: list[tuple[Event, Card]]) -> None:
    """If Ada loses a turn and is then drawn again, the title `Ada's turn` would mislead."""
    up = {s.who.name for event, _ in told if isinstance(event, Now) for s in event.moment.actors}
    for event, card in told:
        if isinstance(event, Passed) and event.reason == "lost" and event.name in up:
            card.title, card.rank = "A lost turn, and then another", 2
            return
