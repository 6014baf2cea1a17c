"""Exchanges of blows."""

from typing import Literal

from engine.events.base import Brief, Event, event

Outcome = Literal["wins", "loses", "tie", "misses", "clash", "fumbles"]


@event
class Swing:
    name: str
    dice: tuple[int, int] | None  # None: cannot defend
    bonus: int | None  # an enemy's is secret
    weapon: str | None  # and so is this
    discarded: tuple[int, int] | None = None


@event
class Attacked(Event):
    attacker: Swing
    defender: Swing
    outcome: Outcome


class Shattered(Brief, beat="shatters"): ...


class NoLuckForEnemies(Brief): ...
