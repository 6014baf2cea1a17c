"""Searching the fallen, and sharing what they had."""

from bot.buttons.action import Tap, moves
from bot.layout.card import Button
from engine.rules import spoils


def search_button() -> Button:
    return Button("Search the fallen", search_the_fallen.id(), "primary")


@moves("search", bare=True)
def search_the_fallen(tap: Tap) -> None:
    spoils.search(tap.table, tap.ctx)


@moves("share_money", bare=True)
def share_the_money(tap: Tap) -> None:
    spoils.share(tap.table, tap.ctx)
