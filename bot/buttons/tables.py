"""The table's own affairs."""

from bot.buttons.action import Flows, Tap, UnknownButton, moves, runs_flow
from bot.layout.card import Menu, Option
from engine.content.rulesets import Game
from engine.rules import presets, tables
from engine.rules.presets import PRESETS


@moves("reset")
def reset_table(tap: Tap, serial: int) -> None:
    tables.reset(tap.table, tap.ctx, serial)


@runs_flow("link")
async def link_here(flows: Flows, channel: int) -> None:
    await flows.link(channel)


@runs_flow("confirm")
async def confirm(flows: Flows, key: int) -> None:
    await flows.confirm(key)


@moves("encumbrance")
def by_the_book(tap: Tap) -> None:
    tables.settings(tap.table, tap.ctx, encumbrance="troika")


def presets_menu(*, by_post: bool, fighting: Game | None = None) -> Menu:
    offered = presets.on_offer(by_post=by_post, fighting=fighting)
    options = [Option(preset.title, key, preset.about) for key, preset in offered.items()]
    return Menu("GM: set this table up for…", adopt_preset.id(), options)


@moves("preset")
def adopt_preset(tap: Tap) -> None:
    if tap.choice not in PRESETS:
        raise UnknownButton
    presets.adopt(tap.table, tap.ctx, PRESETS[tap.choice])
