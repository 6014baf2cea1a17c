"""Nudges, deadlines and standing orders."""

from bot.cards import status
from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.text import bold, escape, listed
from engine.events.post import Awaited, Lapsed, OrdersLeft, Paused, Timed
from engine.events.tables import Nudged

BROKEN = "⏸️ Something went wrong, so nudges and deadlines have stopped until someone plays."

# Each with the names of those who were waited for, and without.
_LAPSES: dict[Awaited, tuple[str, str]] = {
    "turn": (
        "⌛ Time is up for **{names}**, so play moves on.",
        "⌛ Time is up, so play moves on.",
    ),
    "declaration": ("⌛ Time is up for **{names}**, so they pass.", "⌛ Time is up, so they pass."),
    "draw": ("⌛ Time is up for **{names}**, so I draw.", "⌛ Time is up, so I draw."),
    "bid": (
        "⌛ Time is up for **{names}**, so they bid no more.",
        "⌛ Time is up, so they bid no more.",
    ),
    "sanity": (
        "⌛ Time is up for **{names}**, so I roll their Sanity test.",
        "⌛ Time is up, so I roll their Sanity test.",
    ),
    "tactic": (
        "⌛ Time is up for **{names}**, so I follow their orders.",
        "⌛ Time is up, so the enemies play themselves.",
    ),
    "luck": (
        "⌛ Time is up for **{names}**, so they keep their Luck.",
        "⌛ Time is up, so they keep their Luck.",
    ),
}


@shows(Timed)
def _timed(event: Timed, at: Backdrop) -> Card:
    return Card(notes=status.clock_lines(event.clocks))


@shows(Nudged)
def _nudged(event: Nudged, at: Backdrop) -> Card:
    card = status.situation(event.status, at)
    card.notes = [*([f"**{card.title}**"] if card.title else []), *card.notes]
    card.title = f"⏰ Waiting for {listed(event.names, most=4) or 'the GM'}"
    if event.unreached:
        card.lines = ["I could not post here for a while, so nobody has lost any time."]
    elif event.after_downtime:
        card.lines = ["I was away for a while, so the clock starts again."]
    elif event.repaid:
        card.lines = ["Play was cut off for a while, so you have that time back."]
    if event.last:
        card.notes.append("This is my last reminder.")
    card.pings = list(event.users)
    return card


@shows(Lapsed)
def _lapsed(event: Lapsed, at: Backdrop) -> Card:
    named, unnamed = _LAPSES[event.kind]
    names = listed([who.name for who in event.people])
    return line(named.format(names=names) if event.people else unnamed)


@shows(OrdersLeft)
def _orders_left(event: OrdersLeft, at: Backdrop) -> Card:
    return line(f"📜 Standing orders for {bold(event.name)}: {escape(event.orders or 'none')}")


says(Paused, "⏸️ That is three deadlines in a row. I will wait until someone plays.")
