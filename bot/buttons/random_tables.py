"""Rolling a random table by tapping, and starting the fight that it gave."""

import re
from collections.abc import Iterable

from bot.buttons.action import Tap, UnknownButton, moves
from bot.layout.card import Button
from engine.parsing import names
from engine.parsing.musters import Muster
from engine.rules import random_tables

# A count, a letter for how they come, and the monster's tag. Six of these fit in an id.
_CODED = re.compile(r"(\d{1,3})([wxyz])([0-9a-f]{1,8})")
_MANNERS = {"w": (False, False), "x": (True, False), "y": (False, True), "z": (True, True)}
_LETTERS = {manner: letter for letter, manner in _MANNERS.items()}


@moves("table_roll", aside=True)
def roll(tap: Tap, tag: int) -> None:
    random_tables.roll(tap.table, tap.ctx, random_tables.tagged(tap.ctx, tag))


@moves("table_secret", aside=True)
def roll_in_secret(tap: Tap, tag: int) -> None:
    random_tables.roll(tap.table, tap.ctx, random_tables.tagged(tap.ctx, tag), secret=True)


@moves("table_start")
def start(tap: Tap, coded: str) -> None:
    wanted = [
        random_tables.Wanted(int(tag, 16), int(count), *_MANNERS[letter])
        for count, letter, tag in _CODED.findall(coded)
    ]
    if not wanted:
        raise UnknownButton
    random_tables.start(tap.table, tap.ctx, wanted)


def start_button(monsters: Iterable[Muster]) -> Button:
    coded = (
        f"{each.number}{_LETTERS[each.hidden, each.mob]}{names.tag(each.monster):x}"
        for each in monsters
    )
    return Button("Start it", start.id(",".join(coded)), "primary")
