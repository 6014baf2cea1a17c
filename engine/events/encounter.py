"""Encounters beginning, changing method and ending."""

from engine.content.rulesets import Game
from engine.events.base import Event, Person, event
from engine.state.encounter import MethodName


@event
class EncounterStarted(Event):
    method: MethodName
    game: Game
    allies: tuple[Person, ...]
    foes: tuple[str, ...]


@event
class MethodChanged(Event):
    method: MethodName
    from_round: int
    begins: bool = False  # now taking effect, as opposed to just chosen
    at_once: bool = False  # chosen before the round's first draw


@event
class EncounterEnded(Event):
    rounds: int
    removed: tuple[str, ...]
    spoils: bool = False  # a search of the fallen would find something
