"""The turn cycle, as everyone may see it."""

from dataclasses import dataclass
from typing import Literal

from engine.events.base import Brief, Event, Person, event
from engine.events.characters import Sheet
from engine.events.luck import Prompt
from engine.state.encounter import MethodName

Phase = Literal["between", "turn", "enemies", "declare", "declared"]
Standing = Literal["done", "now", "coming", "out"]
Arrival = Literal[
    "tokens", "shared", "with_ranger", "rolled", "round_start", "next_round", "declare", "order"
]


@dataclass(frozen=True)
class OrderLine:
    """One line of a list, countdown or order."""

    number: int
    names: tuple[str, ...]
    standing: Standing
    action: str | None = None
    magic: bool = False


@dataclass(frozen=True)
class Order:
    places: tuple[OrderLine, ...] = ()
    drawn: tuple[int | None, ...] = ()  # token colours
    left: int | None = None  # tokens, End of Round included


@dataclass(frozen=True)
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


class SpecialRecalled(Brief): ...


class StoppedShort(Brief): ...
