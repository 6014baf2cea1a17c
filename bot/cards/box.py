"""Opening the box."""

from bot.buttons import box
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Card
from bot.layout.text import escape
from engine.content.builtin import BUILT_IN
from engine.events.box import (
    BoxOpened,
    BoxSecret,
    Frightened,
    GasDodged,
    Gassed,
    LeadBarFound,
    RubyFound,
)


@shows(BoxOpened)
def _box_opened(event: BoxOpened, at: Backdrop) -> Card:
    title = f"📦 {escape(event.opener)} opens the box" if event.opener else "📦 What's in the box?"
    return Card(title, [BUILT_IN.box.by_roll[event.row].seen], colour=text.GOLD)


@shows(BoxSecret)
def _box_secret(event: BoxSecret, at: Backdrop) -> Card:
    card = Card(
        f"For the GM: box {event.row}",
        [BUILT_IN.box.by_roll[event.row].secret.format(event.rolled)],
    )
    if event.waiting:
        box.offer_to_spring(card, event.waiting)
    return card


says(RubyFound, "The head was an illusion. {name} finds the nose-sized ruby that powered it.")
says(Frightened, "It is too much for {name}'s heart.")
says(GasDodged, "{name} holds a breath until the nerve gas clears.")
says(Gassed, "{name} breathes nerve gas, and loses 1 Skill for good.")
says(LeadBarFound, "In the wax {name} finds a lead bar. It turns anything chewable into a ration.")
