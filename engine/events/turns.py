"""The turn cycle, as everyone may see it."""

from typing import Literal

from engine.acts.kinds import Deed
from engine.events.base import Brief, Event, Person, event
from engine.events.characters import Sheet
from engine.events.luck import Prompt
from engine.state.encounter import MethodName
from engine.state.table import OpeningKind
from engine.values import value

Phase = Literal["between", "turn", "enemies", "declare", "declared"]
Standing = Literal["done", "now", "coming", "out"]
Arrival = Literal[
    "tokens", "shared", "with_ranger", "rolled", "round_start", "next_round", "declare", "order",
    "placed",
]  # fmt: skip


@value
class OrderLine:
    """One line of a list, countdown or order."""

    number: int
    names: tuple[str, ...]
    standing: Standing
    action: str | None = None
    magic: bool = False
    rolled: int | None = None  # their total, where it is no secret
    delayed: bool = False


@value
class Order:
    places: tuple[OrderLine, ...] = ()
    drawn: tuple[int | None, ...] = ()  # token colours
    left: int | None = None  # tokens, End of Round included


@value
class Choice:
    """A whole turn that one tap would play."""

    act: Deed
    who: str
    name: str  # of the weapon, spell or item
    targets: tuple[str, ...] = ()
    about: str = ""
    usual: bool = False  # it is their ordinary attack


@value
class Chance:
    """What an earlier blow still offers."""

    opening: int
    who: Person
    kind: OpeningKind
    pressing: bool
    target: str
    about: str = ""  # a reaction's name


@value
class Moment:
    """Where the encounter stands, and what can be done about it."""

    encounter: int
    stamp: int
    round: int
    method: MethodName
    next_method: MethodName
    phase: Phase
    actors: tuple[Sheet, ...]  # whose turn it is, or who is to declare
    order: Order
    prompts: tuple[Prompt, ...]
    candidates: tuple[Person, ...]  # whom the GM may pick for an enemy token
    foes_beaten: bool
    can_attack: bool
    can_delay: bool
    can_aim: bool = False
    can_cast: bool = False
    can_rise: bool = False
    has_special: bool = False
    has_spells: bool = False
    reminders: tuple[str, ...] = ()
    likeliest: tuple[Choice, ...] = ()  # one for each ally who has still to act
    choices: tuple[Choice, ...] = ()  # their others
    pending: tuple[Person, ...] = ()  # who has still to act or declare, enemies included
    chances: tuple[Chance, ...] = ()
    held_for: tuple[Person, ...] | None = None  # a run waits for these, or if none for the GM
    stalled: bool = False
    party_beaten: bool = False
    interloping: bool = False  # an enemy may act between turns


@event
class Arrived(Event):
    names: tuple[str, ...]
    when: Arrival


@event
class Passed(Event):
    """Tokens or places that gave no turn."""

    name: str | None  # None for the shared enemy colour
    reason: Literal["spent", "nobody", "lost"]
    cause: str = ""


@event
class RoundEnded(Event):
    number: int
    empty: bool


@event
class Now(Event):
    moment: Moment


class TookAim(Brief, beat="aims"): ...


class Delayed(Brief, beat="delays"): ...


class WentLast(Brief): ...


class SpecialRecalled(Brief): ...


class StoppedShort(Brief): ...
