"""The onset of a madness."""

from engine.events.base import Brief, Event, Gauge, Outward, Person, event


@event
class WentMad(Event):
    who: Person
    row: int
    rolled: bool


@event
class SanityChanged(Event):
    name: str
    sanity: Gauge


class SpellLearnt(Brief, beat="learns"): ...


class KnowsEverySpell(Brief, beat="knows_all"): ...


class TeethLost(Outward, Brief, beat="loses_teeth"): ...


class LaughedLast(Brief, beat="laughs_last"): ...


class LeftByWindow(Outward, Brief, beat="window"): ...


class RanAtWall(Outward, Brief, beat="wall"): ...


class Huddled(Outward, Brief, beat="huddles"): ...
