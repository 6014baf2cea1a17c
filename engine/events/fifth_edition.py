"""5e attacks and death saves."""

from typing import Literal

from engine.acts.kinds import Advantage
from engine.content.fifth import Ability
from engine.events.base import Brief, Event, Person, event
from engine.parsing.dice import Roll
from engine.values import value

Blow = Literal["critical", "hit", "miss", "fumble", "unknown"]


@event
class AttackRolled(Event):
    attacker: str
    defender: str
    attack: str | None  # an enemy's is secret
    faces: tuple[int, ...]
    face: int  # the one that counts
    edge: Advantage | None
    parts: tuple[tuple[str, int], ...] | None  # of the bonus; an enemy's is secret
    ac: int | None  # and so is this
    blow: Blow
    would_deal: int | None = None  # where no AC is on record
    causes: tuple[str, ...] = ()  # of advantage and disadvantage
    extras: tuple[str, ...] = ()  # what adds to its damage. An enemy's are secret


@event
class DeathSaved(Event):
    name: str
    face: int
    passed: int
    failed: int
    owner: int | None
    thrown: "Thrown | None" = None  # where anything was added to the die
    succeeded: bool | None = None


TO_PASS = 10
CONCENTRATING = "Concentrating on "


@value
class Thrown:
    """A d20 as the table may see it."""

    faces: tuple[int, ...]
    face: int
    edge: Advantage | None
    parts: tuple[tuple[str, int], ...] | None  # an enemy's are secret
    causes: tuple[str, ...]

    @property
    def total(self) -> int | None:
        return None if self.parts is None else self.face + sum(n for _, n in self.parts)


@event
class ActionUsed(Event):
    who: Person
    name: str
    targets: tuple[str, ...]
    spell: bool
    slot: int | None = None  # an enemy's is secret, as are its dice and DC
    roll: Roll | None = None
    save: tuple[Ability, int | None] | None = None
    note: str | None = None
    out_of_turn: Literal["legendary", "reaction"] | None = None


@event
class SavesCalled(Event):
    ability: Ability
    dc: int | None
    roll: Roll | None
    half: bool


@event
class SaveRolled(Event):
    name: str
    ability: Ability
    thrown: Thrown | None  # None where it fails without a roll
    dc: int | None
    passed: bool | None  # None with no DC
    against: str = ""  # where no line above says what it is for
    evades: bool = False  # an enemy's Evasion is secret


@event
class CheckRolled(Event):
    who: Person
    about: str
    thrown: Thrown
    dc: int | None = None
    passed: bool | None = None


@event
class ChecksCompared(Event):
    one: CheckRolled
    other: CheckRolled
    winner: str | None


@event
class ShortRested(Event):
    """Those with Hit Dice to spend: each, and how many."""

    dice: tuple[tuple[Person, int], ...]


class Immune(Brief): ...


class Unaffected(Brief): ...


class Reminded(Brief): ...


class ResistedByLegend(Brief): ...


class Recharged(Brief): ...


class Stabilised(Brief): ...


class Parried(Brief): ...


class StoodUp(Brief): ...


class Slain(Brief): ...
