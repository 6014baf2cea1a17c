"""Declarations and their order."""

from engine.events.base import Event, event


@event
class Declared(Event):
    names: tuple[str, ...]
    action: str
    magic: bool


@event
class Resorted(Event):
    names: tuple[str, ...]
