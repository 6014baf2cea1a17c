"""Horrors and Sanity tests."""

from engine.events.base import Brief, Event, Gauge, Outward, Person, event, person
from engine.events.characters import Sheet
from engine.parsing.dice import Roll
from engine.state.table import Horror, Table
from engine.values import value


@value
class Call:
    """A horror, and who has still to roll for it."""

    id: int
    name: str | None
    drain: str
    waiting: tuple[Person, ...]


def call_of(table: Table, horror: Horror) -> Call:
    ids = set(horror.waiting)
    waiting = (who for who in table.combatants if who.id in ids)
    return Call(horror.id, horror.name, horror.drain, tuple(map(person, waiting)))


@event
class HorrorCalled(Outward, Event):
    call: Call
    by_gm: bool


@event
class StillToRoll(Event):
    call: Call


@event
class Drained(Event):
    name: str
    rolls: tuple[Roll, ...]
    loss: int
    sanity: Gauge


class HorrorWithdrawn(Brief, beat="horror_off"): ...


@event
class TestedUnseen(Event):
    """All that the others learn of a test whose result is not theirs to see."""

    who: Person
    secret: bool  # otherwise it is only the table's Sanity that is private
    unknown_to_the_gm: bool
    kept_for_the_owner: bool = False  # someone else rolled it


@event
class Unveiled(Event):
    sheet: Sheet
