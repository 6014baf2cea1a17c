"""Play by post."""

from typing import Literal

from engine.events.base import Brief, Event, Person, event
from engine.values import value

Awaited = Literal["turn", "declaration", "draw", "bid", "sanity", "luck", "run", "tactic"]


@value
class Clock:
    names: tuple[str, ...]
    since: int  # in Unix time
    until: int | None
    endless: bool = False  # the table has deadlines, but none for this


@event
class Timed(Event):
    clocks: tuple[Clock, ...]


@event
class Lapsed(Event):
    """A deadline has passed. What the bot did about it follows."""

    kind: Awaited
    people: tuple[Person, ...]


class Paused(Brief): ...


@event
class OrdersLeft(Event):
    name: str
    orders: str | None
