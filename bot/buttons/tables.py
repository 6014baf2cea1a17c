"""The table's own affairs."""

from bot.buttons.action import Desk, Tap, UnknownButton, errand, moves
from bot.layout.card import Menu, Option
from engine.rules import presets, tables
from engine.rules.presets import PRESETS


@moves("reset")
def reset_table(tap: Tap, serial: int) -> None:
    tables.reset(tap.table, tap.ctx, serial)


@errand("link")
async def link_here(desk: Desk, channel: int) -> None:
    await desk.link(channel)


@errand("confirm")
async def confirm(desk: Desk, key: int) -> None:
    await desk.confirm(key)


@moves("encumbrance")
def by_the_book(tap: Tap) -> None:
    tables.settings(tap.table, tap.ctx, encumbrance="troika")


def presets_menu(*, by_post: bool) -> Menu:
    offered = {key: each for key, each in PRESETS.items() if key != ("post" if by_post else "live")}
    options = [Option(preset.title, key, preset.about) for key, preset in offered.items()]
    return Menu("GM: set this table up for…", adopt_preset.id(), options)


@moves("preset")
def adopt_preset(tap: Tap) -> None:
    if tap.choice not in PRESETS:
        raise UnknownButton
    presets.adopt(tap.table, tap.ctx, PRESETS[tap.choice])
