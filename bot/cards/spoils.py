"""Searching the fallen."""

from bot.buttons.sheet import pick_up
from bot.buttons.spoils import search_button, share_the_money
from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Button, Card
from engine.events.spoils import Searched


@shows(Searched)
def _searched(event: Searched, at: Backdrop) -> Card:
    card = Card("The fallen are searched", colour=text.GOLD)
    if event.money:
        card.lines.append(f"💰 {event.money}")
        card.buttons.append(Button("Share the money", share_the_money.id(), "primary"))
    if event.items:
        card.lines.append(f"🎒 {text.counted(event.items)}")
    card.buttons.append(Button("Pick up", pick_up.id()))
    if event.more:
        card.notes.append("There is more, once the ground has room for it.")
        card.buttons.append(search_button())
    return card
