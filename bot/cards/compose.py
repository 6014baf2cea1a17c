"""From a move's events to the reply, and to what the log keeps for each kind of reader."""

import itertools
from dataclasses import dataclass

# Importing a module registers its cards.
from bot.cards import beats, controls, loads, minds, roster, trials, turns  # noqa: F401
from bot.cards.card import Card, Reply, line, merge, transcript
from bot.cards.render import RENDERERS, Setting
from engine import events, looks
from engine.context import Context
from engine.events import Audience
from engine.state.table import Table

# After these the turn usually ends, so their cards save a scroll back to the Draw button.
_ENDS_A_TURN = (events.Attacked, events.Damaged, events.Healed, events.Tested, events.Narrated)


@dataclass(frozen=True)
class Story:
    reply: Reply
    public: list[str]
    for_actor: list[str]
    for_gms: list[str]


def setting(table: Table) -> Setting:
    return Setting(table.game, tuple(table.gms))


def tell(table: Table, ctx: Context) -> Story:
    at = setting(table)
    told = [(event, _render(event, repeats, at)) for event, repeats in _runs(ctx.events)]

    def heard_by(*audiences: Audience) -> list[Card]:
        return [card for event, card in told if event.audience in audiences]

    gm_only = [Audience.GMS] if ctx.user in table.gms else []
    shown, whispered = (
        heard_by(Audience.TABLE),
        heard_by(Audience.SECRET, Audience.CALLER, *gm_only),
    )
    public = merge(shown) if shown else None
    fight = table.encounter
    mid_turn = any(isinstance(event, _ENDS_A_TURN) for event, _ in told) and not ctx.show_turn
    if public and mid_turn and fight and fight.turn:
        public.buttons.append(controls.draw(fight.stamp))
        if any(isinstance(e, events.Narrated) and e.beat == "holds_firm" for e, _ in told):
            public.buttons += controls.for_moment(looks.moment(table))  # the turn is still ahead
    discreet = ctx.discreet or ctx.audience is Audience.SECRET
    private = merge(whispered) if whispered else None
    if private is None and (discreet or public is None):
        private = line("Done.")
    if private:
        private.pings = []
        private.footer = "Secret: you and the GM" if ctx.audience is Audience.SECRET else ""
    return Story(
        Reply(public, private, private_first=discreet),
        transcript(shown),
        transcript(heard_by(Audience.TABLE, Audience.SECRET)),
        transcript(heard_by(Audience.TABLE, Audience.SECRET, Audience.GMS)),
    )


def _runs(told: list[events.Event]) -> list[tuple[events.Event, int]]:
    """Tokens passed over one after another make one line."""
    runs = itertools.groupby(told, lambda e: e if isinstance(e, events.Passed) else id(e))
    return [(same[0], len(same)) for same in (list(run) for _, run in runs)]


def _render(event: events.Event, repeats: int, at: Setting) -> Card:
    card = RENDERERS[type(event)](event, at)
    if repeats > 1:
        card.lines[-1] += f" ×{repeats}"
    return card
