"""Setting a table up in one step."""

from typing import NamedTuple

from engine.content.rulesets import Game
from engine.context import Context
from engine.rules import encounter, tables
from engine.state.encounter import MethodName
from engine.state.table import Table


class Preset(NamedTuple):
    title: str
    about: str
    rules: dict[str, str]
    game: Game | None = None  # None leaves the game and the method alone
    method: MethodName = "bag"


PRESETS = {
    "book": Preset(
        "Troika! by the book",
        "The token bag and twelve slots, with no Sanity",
        {"encumbrance": "troika", "sanity": "off", "enemy_tokens": "shared"},
        "troika",
    ),
    "horror": Preset(
        "Troika! horror",
        "The same, with Sanity and madness",
        {"encumbrance": "troika", "sanity": "open", "enemy_tokens": "shared"},
        "troika",
    ),
    "5e": Preset(
        "5e",
        "The token bag, classes, spells and death saves",
        {"encumbrance": "slots", "sanity": "off", "death_saves": "on", "enemy_tokens": "named"},
        "5e",
    ),
    "inventory": Preset(
        "Inventory initiative",
        "The lightest act first, with Strain auctions",
        {"encumbrance": "slots", "sanity": "open"},
        "troika",
        "inventory",
    ),
    "post": Preset(
        "By post: on",
        "A nudge every 12 hours, a deadline of 2 days, and enemies that play themselves",
        {"nudge": "12 hours", "deadline": "2 days", "enemy_turns": "auto"},
    ),
    "live": Preset("By post: off", "No nudges or deadlines", {"nudge": "off", "deadline": "off"}),
}


def on_offer(*, by_post: bool, fighting: Game | None) -> dict[str, Preset]:
    """An encounter's game cannot change."""
    return {
        key: preset
        for key, preset in PRESETS.items()
        if key != ("post" if by_post else "live")
        if fighting is None or preset.game in (None, fighting)
    }


def adopt(table: Table, ctx: Context, preset: Preset) -> None:
    tables.change_settings(table, ctx, preset.game, preset.rules, preset.title)
    if preset.game and preset.method != table.method:
        if table.encounter:
            encounter.start(table, ctx, preset.method)
        table.method = preset.method
