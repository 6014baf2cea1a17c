"""The GM's choice in a Mad flight."""

from collections.abc import Iterable

from bot.buttons.action import Tap, moves
from bot.layout.card import Menu, Option
from engine.events.base import Person
from engine.events.conditions import Affliction
from engine.rules import madness

WALL = 0
WINDOW_HEIGHTS = (2, 4, 6, 8, 10, 12, 16, 20, 30, 40)
_WAYS_OUT = [
    Option("At the wall", WALL, "Club damage each turn"),
    *(Option(f"Through a window, {m} m up", m, f"{m // 2}d6 damage") for m in WINDOW_HEIGHTS),
]


def flights(who: Person, conditions: Iterable[Affliction]) -> list[Menu]:
    return [
        Menu(f"GM: where does {who.name} run?", choose_flight.id(condition.id), _WAYS_OUT)
        for condition in conditions
        if condition.flight == "undecided"
    ]


@moves("flight")
def choose_flight(tap: Tap, condition: int) -> None:
    madness.choose_flight(tap.table, tap.ctx, condition, None if tap.number == WALL else tap.number)
