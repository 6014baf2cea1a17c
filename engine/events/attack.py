"""Exchanges of blows."""

from typing import Literal

from engine.acts.kinds import Style
from engine.events.base import Brief, Event, Person, event
from engine.state.table import OpeningKind
from engine.values import value

Outcome = Literal["wins", "loses", "tie", "misses", "clash", "fumbles"]


@value
class Swing:
    name: str
    dice: tuple[int, int] | None  # None: cannot defend
    bonus: int | None  # an enemy's is secret
    weapon: str | None  # and so is this
    discarded: tuple[int, int] | None = None
    parts: tuple[tuple[str, int], ...] = ()  # of the bonus


@event
class Attacked(Event):
    attacker: Swing
    defender: Swing
    outcome: Outcome
    style: Style | None = None


@event
class Contested(Event):
    one: Swing
    other: Swing
    winner: str | None


@event
class Offered(Event):
    opening: int
    who: Person
    kind: OpeningKind
    about: str = ""  # a reaction's name


class Strayed(Brief): ...


class HitHarder(Brief): ...


class GotUp(Brief): ...


class Shattered(Brief, beat="shatters"): ...


class NoLuckForEnemies(Brief): ...
