"""A button that could mean several people is offered again, once under each name."""

import re

from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card
from engine.errors import WhichOne

_FOR = "#for"


def ask(doubt: WhichOne) -> Card:
    plain = doubt.button.partition("#")[0]
    buttons = [Button(f"For {name}", f"{plain}{_FOR}{who}") for who, name in doubt.among]
    card = Card(lines=["Who is that for?"], colour=text.GOLD, buttons=buttons[:OPTIONS])
    if len(buttons) > OPTIONS:
        card.notes.append("For anyone else, open their `/sheet`.")
    return card


def picked(custom_id: str) -> int | None:
    found = re.search(rf"{_FOR}(\d+)$", custom_id)
    return int(found[1]) if found else None
