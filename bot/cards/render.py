"""The registry that gives each kind of event its card."""

from collections.abc import Callable
from dataclasses import field
from typing import TYPE_CHECKING, Any, TypeVar

from bot.layout.card import Card, line
from bot.layout.text import bold, escape
from engine.content.rulesets import Game, rules_of
from engine.events.base import Brief, Event, Narrated, Person
from engine.state.table import HouseRules
from engine.values import value

if TYPE_CHECKING:
    from engine.games.base import Rules

E = TypeVar("E", bound=Event)
SENTENCES: dict[str, str] = {}
_PLURALS: dict[str, str] = {}


@value
class Backdrop:
    """The little that a card needs beyond its event."""

    game: Game
    fighting: bool = field(default=False, kw_only=True)
    gms: tuple[int, ...]
    settings: HouseRules = field(default_factory=HouseRules)
    uses_iv: bool = True
    plural: frozenset[str] = frozenset()  # the names, such as Bandits, that take a plural verb

    def agree(self, name: str, one: str, many: str) -> str:
        return many if name in self.plural else one

    def players_of(self, *people: Person) -> list[int]:
        return [user for who in people for user in ([who.owner] if who.owner else self.gms)]

    @property
    def rules(self) -> "Rules":
        return rules_of(self.game)


Renderer = Callable[[E, Backdrop], Card]
RENDERERS: dict[type[Event], Renderer[Any]] = {}


def shows(kind: type[E]) -> Callable[[Renderer[E]], Renderer[E]]:
    def register(renderer: Renderer[E]) -> Renderer[E]:
        RENDERERS[kind] = renderer
        return renderer

    return register


def says(kind: type[Brief], sentence: str, plural: str | None = None) -> None:
    """Give a brief event its sentence, which may hold {name} and {detail}."""
    SENTENCES[kind.beat] = sentence
    _PLURALS[kind.beat] = plural or sentence


@shows(Narrated)
def _narrated(event: Narrated, at: Backdrop) -> Card:
    sentence = at.agree(event.name, SENTENCES[event.beat], _PLURALS[event.beat])
    return line(sentence.format(name=bold(event.name), detail=escape(str(event.detail))))


def render(event: Event, at: Backdrop) -> Card:
    return RENDERERS[Narrated if isinstance(event, Narrated) else type(event)](event, at)
