"""Searching the fallen."""

from engine.events.base import Event, event


@event
class Searched(Event):
    money: str
    items: tuple[str, ...]
    more: bool  # than the ground has room for
