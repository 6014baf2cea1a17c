"""What every event shares."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, TypeVar, dataclass_transform

from engine.state.combatant import Combatant, Pool

T = TypeVar("T")
Beat = Literal[
    "aims", "delays", "passed_over", "holds_firm", "flees", "still_afflicted", "no_spasm",
    "spasm", "resists_fire", "sets_fire", "keeps_sight", "ruby", "fright", "dodges_gas", "gassed",
    "lead_bar", "declines", "hopeless", "mind_panic", "learns", "knows_all", "loses_teeth",
    "laughs_last", "window", "wall", "huddles", "shatters", "morale", "needs_hp", "only_5e",
    "only_tokens", "no_stack", "forgotten", "auction_off", "bid_cut", "now_hp",
    "horror_off",
]  # fmt: skip
Gauge = tuple[int, int]


class Audience(Enum):
    TABLE = "everyone"
    SECRET = "the caller and the GMs"
    GMS = "the GMs"
    CALLER = "the caller alone, and never the log"


@dataclass_transform(frozen_default=True)
def event(cls: type[T]) -> type[T]:
    return dataclass(frozen=True)(cls)


@dataclass(frozen=True)
class Event:
    audience: Audience = field(default=Audience.TABLE, kw_only=True)


@event
class Narrated(Event):
    """A happening that needs no more than a name and one detail."""

    beat: Beat
    name: str = ""
    detail: str | int = ""


@dataclass(frozen=True)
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
