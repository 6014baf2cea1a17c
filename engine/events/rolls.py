"""Plain rolls, and tests under a score."""

from typing import Literal

from engine.events.base import Brief, Event, Gauge, Person, event
from engine.parsing.dice import Roll
from engine.parsing.musters import Muster


@event
class Rolled(Event):
    roll: Roll
    comment: str


@event
class Tested(Event):
    who: Person
    stat: Literal["Sanity", "Luck", "Skill"]
    dice: tuple[int, int]
    target: int | None  # an enemy's is secret
    modifier: int
    passed: bool
    about: str | None = None
    luck_left: Gauge | None = None


class Commented(Brief): ...


@event
class TableRolled(Event):
    name: str
    roll: Roll
    text: str  # empty if the roll fell in a gap
    within: tuple[Roll, ...]  # the dice in the text
    missing: tuple[str, ...]  # tables that it names, and nobody has
    cut_short: bool  # a limit left some of it unrolled
    monsters: tuple[Muster, ...]
