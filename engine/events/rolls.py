"""Plain rolls, and tests under a score."""

from typing import Literal

from engine.events.base import Brief, Event, Gauge, Person, event
from engine.parsing.dice import Roll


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
