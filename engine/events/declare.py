"""Declarations and their order."""

from engine.events.base import Brief, Event, event


@event
class Declared(Event):
    names: tuple[str, ...]
    action: str
    magic: bool


@event
class Resorted(Event):
    names: tuple[str, ...]


class PassedOver(Brief, beat="passed_over"): ...
