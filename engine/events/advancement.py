"""Getting better."""

from engine.events.base import Brief, Event, Person, event


class Ticked(Brief): ...


class TicksWiped(Brief): ...


@event
class Advanced(Event):
    who: Person
    skill: str
    throws: tuple[tuple[int, int], ...]
    total: int
    rank: int  # afterwards
    gained: bool
    new: bool = False  # rolled under Skill, for a skill that they lacked


HIGHEST_THROW = 12
