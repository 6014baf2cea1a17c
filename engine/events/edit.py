"""Stats set by hand."""

from engine.events.base import Event, event


@event
class Edited(Event):
    names: tuple[str, ...]
    changes: tuple[tuple[str, str, str], ...]  # what, old, new


@event
class OwnerChanged(Event):
    name: str
    owner: int
