"""Monsters' specials, and acts that bend the rules."""

from engine.events.base import Brief, Event, Person, event


@event
class PowerUsed(Event):
    who: Person
    power: str
    targets: tuple[str, ...]
    rule: str | None


class AttacksAgain(Brief): ...


class WillRise(Brief): ...


class Rose(Brief): ...


@event
class OutOfTurn(Event):
    name: str


class NothingComes(Brief): ...
