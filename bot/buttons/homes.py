"""What `/sheet` and `/screen` share: one Do… menu, each choice of which opens its own controls."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.buttons.action import PREFIX
from bot.layout.card import Button, Card, Menu, Option, Reply

SHEET = "sheet"
REFRESH = "Refresh"  # the label of the button that draws a home again


@dataclass(frozen=True)
class Errand:
    """One choice of a Do… menu."""

    label: str
    about: str = ""
    menus: list[Menu] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def sheet_id(who: int) -> str:
    """For the turn's controls, which cannot import the sheet, since it shows them."""
    return f"{PREFIX}:{SHEET}:{who}"


def do_menu(menu_id: str, errands: Mapping[str, Errand]) -> Menu:
    return Menu("Do…", menu_id, [Option(e.label, key, e.about) for key, e in errands.items()])


def on_errand(home: Card, errand: Errand | None, back: str) -> Reply:
    """The home, with the errand's controls in place of its own."""
    if errand is None:
        card = replace(home, notes=[*home.notes, "", "That cannot be done just now."])
    else:
        card = replace(
            home,
            notes=[*home.notes, "", *errand.notes] if errand.notes else home.notes,
            menus=errand.menus,
            buttons=[*errand.buttons, Button("Back", back)],
            prompts=[],
        )
    return Reply(private=card, in_place=True)
