"""Time passing, and rest."""

from typing import Literal

from engine.events.base import Event, event
from engine.events.characters import Sheet
from engine.parsing.dice import Roll
from engine.parsing.durations import Until

RestPlace = Literal["safe", "rough", "breather", "short"]


@event
class TimePassed(Event):
    until: Until
    amount: int
    cut_short: bool = False  # conditions counted in turns or rounds ended with the jump
    roll: Roll | None = None


@event
class RestTaken(Event):
    place: RestPlace


@event
class Rested(Event):
    sheet: Sheet
    rolls: tuple[tuple[str, Roll], ...]
    may_advance: bool = False
