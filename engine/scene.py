"""What everyone may see of the encounter, the auction and the table as a whole."""

from dataclasses import dataclass
from typing import Literal

from engine.state.encounter import MethodName
from engine.state.table import Game
from engine.views import Call, Person, Prompt, Sheet, Unsprung

Phase = Literal["between", "turn", "enemies", "declare", "declared"]
Standing = Literal["done", "now", "coming", "out"]


@dataclass(frozen=True)
class Place:
    """One line of a list, countdown or order."""

    number: int
    names: tuple[str, ...]
    standing: Standing
    action: str | None = None
    magic: bool = False


@dataclass(frozen=True)
class Order:
    places: tuple[Place, ...] = ()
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
    can_attack: bool  # and so to aim
    can_delay: bool


@dataclass(frozen=True)
class Contest:
    """An auction. A sealed bid is known here only to exist."""

    id: int
    sides: tuple[Person, Person]
    stakes: str | None
    sealed: bool
    both_pay: bool
    awaited: tuple[Person, ...]
    lead: tuple[str, int] | None


@dataclass(frozen=True)
class Status:
    game: Game
    method: MethodName
    clock: int
    moment: Moment | None
    sheets: tuple[Sheet, ...]
    calls: tuple[Call, ...]
    prompts: tuple[Prompt, ...]
    contest: Contest | None
    ground: tuple[str, ...]


@dataclass(frozen=True)
class Screen:
    """What only a GM's status has."""

    sheets: tuple[Sheet, ...]
    boxes: tuple[Unsprung, ...]
