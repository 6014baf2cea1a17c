"""Casting, and what comes of it."""

from engine.events.base import Brief, Event, Person, event, person
from engine.state.table import Fallout, Table
from engine.values import value


@event
class Cast(Event):
    who: Person
    spell: str
    targets: tuple[str, ...]
    dice: tuple[int, int]
    total: int | None  # what the dice go under, or are added to; an enemy's is secret
    modifier: int
    passed: bool
    rule: str | None
    adds: bool = False


@event
class Mishapped(Event):
    who: Person
    row: int
    name: str
    rule: str | None


@value
class Near:
    """The GM has to say who is caught."""

    id: int
    question: str
    among: tuple[Person, ...]


def near(table: Table, fallout: Fallout) -> Near:
    there = (who for who in table.combatants if who.present and not who.dead)
    others = [who for who in there if who.id != fallout.consequence.by]
    return Near(fallout.id, fallout.question, tuple(map(person, others)))


@event
class FalloutLeft(Event):
    near: Near


class Caught(Brief): ...


class NobodyCaught(Brief): ...


class CastMute(Brief): ...


class CoreCracked(Brief): ...


class CoreBackfired(Brief): ...


class SpellStrayed(Brief): ...


class SpiritEvicted(Brief): ...


class CorpseBurst(Brief): ...


class CorpseWalks(Brief): ...


class CorpseWalksForGood(Brief): ...
