"""What every event shares."""

import copy
from dataclasses import field
from enum import Enum
from typing import ClassVar, Self, TypeVar, dataclass_transform

from engine.state.combatant import Combatant
from engine.state.facets import Pool
from engine.values import value

T = TypeVar("T")
Gauge = tuple[int, int]


class Audience(Enum):
    TABLE = "everyone"
    SECRET = "the caller and the GMs"
    GMS = "the GMs"
    CALLER = "the caller alone, and never the log"


@dataclass_transform(frozen_default=True)
def event(cls: type[T]) -> type[T]:
    return value(cls)


@value
class Event:
    audience: Audience = field(default=Audience.TABLE, kw_only=True)

    def is_outward(self) -> bool:
        """Whether the others learn of it even when a secret test brought it about."""
        return False

    def heard_by(self, audience: Audience) -> Self:
        if audience is self.audience:
            return self
        told = copy.copy(self)
        vars(told)["audience"] = audience
        return told


class Outward:
    """Marks an event as what anyone in the room would see."""

    def is_outward(self) -> bool:
        return True


@event
class Narrated(Event):
    """What needs no more than a name and one detail. Tell a subclass of `Brief`, not this."""

    beat: str
    name: str = ""
    detail: str | int = ""


class Brief(Narrated):
    """Each subclass means one thing, and has one sentence. Released ones keep their `beat`."""

    kinds: ClassVar[dict[str, type["Brief"]]] = {}  # by beat, which is how data names one

    def __init_subclass__(cls, beat: str | None = None) -> None:
        cls.beat = beat or cls.__name__
        Brief.kinds[cls.beat] = cls

    def __init__(self, name: str = "", detail: str | int = "") -> None:
        super().__init__(type(self).beat, name, detail)


@value
class Person:
    """Enough to name someone, ping their player and put them on a button."""

    id: int
    name: str
    owner: int | None
    colour: int | None  # None for the enemies' colour


def person(who: Combatant) -> Person:
    return Person(who.id, who.name, who.owner, None if who.is_foe else who.colour)


def gauge(pool: Pool | None) -> Gauge | None:
    return (pool.now, pool.max) if pool else None
