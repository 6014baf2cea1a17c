"""Stats set by hand."""

from enum import StrEnum
from typing import NamedTuple

from engine.events.base import Event, Gauge, event


class Fact(StrEnum):
    NAME = "Name"
    STAMINA = "Stamina"
    LUCK = "Luck"
    SANITY = "Sanity"
    SKILL = "Skill"
    INITIATIVE = "Initiative"
    ARMOUR = "Armour"
    SHIELD = "Shield"
    WEAPON = "Weapon"
    SLOTS = "Slots"
    LOAD = "Load"
    IV = "IV"
    STATE = "State"
    AC = "AC"
    ATTACKS = "Attacks"


class Rank(NamedTuple):
    skill: str


class Alteration(NamedTuple):
    """None stands for not having it."""

    what: Fact | Rank
    old: int | str | Gauge | None
    new: int | str | Gauge | None


@event
class Edited(Event):
    names: tuple[str, ...]
    changes: tuple[Alteration, ...]


@event
class OwnerChanged(Event):
    name: str
    owner: int


@event
class DeputyChanged(Event):
    name: str
    deputy: int | None


@event
class StatsSet(Event):
    names: tuple[str, ...]
    parts: tuple[tuple[str, str], ...]  # each that was typed, as it now stands
