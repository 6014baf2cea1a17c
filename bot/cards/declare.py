"""Declarations and their order."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.text import escape, listed, verb
from engine.events.declare import Declared, PassedOver, Resorted


@shows(Declared)
def _declared(event: Declared, at: Backdrop) -> Card:
    declares = verb(event.names, "declares", "declare") + (" magic" if event.magic else "")
    return line(f"**{listed(event.names, most=4)}** {declares}: {escape(event.action)}")


@shows(Resorted)
def _resorted(event: Resorted, at: Backdrop) -> Card:
    return line(f"The order changes. Still to come: {listed(event.names, most=12)}.")


says(PassedOver, "{name} is passed over, and has no action this round.")
