"""The onset of a madness."""

from engine.events.base import Event, Gauge, Person, event


@event
class WentMad(Event):
    who: Person
    row: int
    rolled: bool


@event
class SanityChanged(Event):
    name: str
    sanity: Gauge
