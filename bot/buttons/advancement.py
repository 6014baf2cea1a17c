"""Getting better by tapping."""

from collections.abc import Sequence

from bot.buttons.action import Tap, moves
from bot.layout.card import OPTIONS, Card, Menu, Option
from engine.parsing import names
from engine.rules import advancement


def tick_menu(question: str, who: int, ticks: Sequence[str]) -> Card:
    options = [Option(skill, names.tag(skill)) for skill in ticks]
    # Past one menu's worth, the rest can be typed.
    notes = ["`/advance skills:` takes any of them."] if len(options) > OPTIONS else []
    menu = Menu("Choose up to three", advance_these.id(who), options, most=advancement.AT_ONCE)
    return Card(question, notes=notes, menus=[menu])


@moves("better")
def get_better(tap: Tap) -> None:
    advancement.advance(tap.table, tap.ctx)


@moves("advance")
def advance_these(tap: Tap, who: int) -> None:
    advancement.advance(tap.table, tap.ctx, tap.numbers or None, who)
