"""The registry that gives each kind of event its card."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.cards.card import Card
from engine.events.base import Event, Person
from engine.state.table import Game

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Setting:
    """The little that a card needs beyond its event."""

    game: Game
    gms: tuple[int, ...]

    def players_of(self, *people: Person) -> list[int]:
        return [user for who in people for user in ([who.owner] if who.owner else self.gms)]


Renderer = Callable[[E, Setting], Card]
RENDERERS: dict[type[Event], Renderer[Any]] = {}


def shows(kind: type[E]) -> Callable[[Renderer[E]], Renderer[E]]:
    def register(renderer: Renderer[E]) -> Renderer[E]:
        RENDERERS[kind] = renderer
        return renderer

    return register
