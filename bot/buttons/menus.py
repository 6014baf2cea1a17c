"""Menus that page past 25 options."""

import re
from collections.abc import Sequence

from bot.buttons.action import Tap
from bot.layout.card import OPTIONS, Menu, Option
from engine.events.base import Person


def people(placeholder: str, menu_id: str, among: Sequence[Person], start: int = 0) -> Menu:
    return Menu(placeholder, menu_id, paged([Option(who.name, who.id) for who in among], start))


def paged(options: list[Option], start: int) -> list[Option]:
    """One menu's worth. A negative value asks for the page that starts there."""
    if len(options) - start <= OPTIONS:
        return options[start:]
    end = start + OPTIONS - 1
    return [*options[start:end], Option(f"{len(options) - end} more…", -end)]


def by_id(tap: Tap, first_released: str) -> str:
    """The id that was chosen. Old posted menus send a position in `first_released` instead."""
    by_position = {str(at): each for at, each in enumerate(first_released.split())}
    return by_position.get(tap.choice, tap.choice)


def page_asked_for(chosen: Sequence[str]) -> int:
    """Where the page starts, or 0 if the choice was an ordinary one."""
    return next((int(each[1:]) for each in chosen if re.fullmatch(r"-\d{1,6}", each)), 0)
