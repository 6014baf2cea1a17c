"""Combatants arriving and leaving."""

from typing import Literal

from engine.events.base import Event, Person, event
from engine.events.characters import Sheet
from engine.state.combatant import Kind

Movement = Literal["removed", "revealed", "hidden", "away", "back"]


@event
class Added(Event):
    names: tuple[str, ...]
    kind: Kind
    hidden: bool
    heads: int | None = None
    ranger: str | None = None


@event
class Briefed(Event):
    """Enemy or hidden stats, for the GM."""

    sheets: tuple[Sheet, ...]


@event
class KnownBeast(Event):
    """A companion has the stats of the monster that it is named for."""

    sheet: Sheet


@event
class Moved(Event):
    names: tuple[str, ...]
    how: Movement


@event
class CannotFall(Event):
    """An enemy has been added without Stamina."""

    who: Person
    name: str
    in_the_bestiary: bool
