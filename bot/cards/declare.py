"""Declarations and their order."""

from bot.cards.render import Backdrop, says, shows
from bot.layout.card import Card, line
from bot.layout.text import escape, listed, sentence
from engine.events.declare import Declared, PassedOver, Resorted


@shows(Declared)
def _declared(event: Declared, at: Backdrop) -> Card:
    if event.magic:
        one, many = "**{names}** declares magic: {action}", "**{names}** declare magic: {action}"
    else:
        one, many = "**{names}** declares: {action}", "**{names}** declare: {action}"
    return line(sentence(event.names, one, many, most=4, action=escape(event.action)))


@shows(Resorted)
def _resorted(event: Resorted, at: Backdrop) -> Card:
    return line(f"The order changes. Still to come: {listed(event.names, most=12)}.")


says(PassedOver, "{name} is passed over, and has no action this round.")
