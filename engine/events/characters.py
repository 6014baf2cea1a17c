"""Sheets, and new characters. A secret is absent from a sheet, not flagged in it."""

from dataclasses import dataclass

from engine.events.base import Brief, Event, Gauge, Person, event
from engine.events.conditions import Affliction
from engine.events.gear import Carried
from engine.events.health import Health
from engine.parsing.dice import Roll
from engine.state.combatant import Burden, Kind


@dataclass(frozen=True)
class Stats:
    skill: int
    initiative: int
    luck: Gauge | None
    sanity: Gauge | None
    armour: int
    shield: bool
    weapon: str
    skills: tuple[tuple[str, int], ...]
    features: tuple[str, ...]
    teeth_lost: int
    slots: int
    load: int
    strain: int
    items: tuple[tuple[str, int, bool], ...]  # label, slots, Fast
    # Only on a sheet that is looked up:
    carried: tuple[Carried, ...] = ()
    natural: tuple[Carried, ...] = ()


@dataclass(frozen=True)
class Sheet:
    who: Person
    kind: Kind
    group: str | None
    health: Health
    conditions: tuple[Affliction, ...]
    iv: int
    burden: Burden
    stats: Stats | None
    ranger: str | None
    aiming: bool
    hidden: bool
    away: bool
    ordered: bool = False


@event
class Joined(Event):
    sheet: Sheet
    rolls: tuple[tuple[str, Roll], ...]


class NeedsHp(Brief, beat="needs_hp"): ...
