"""Declaring a control once, for both writing its custom_id and answering it."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Concatenate, Generic, Literal, ParamSpec, Protocol

from bot.layout.card import Card, Reply
from engine.content.pack import Section
from engine.context import Context
from engine.errors import RuleError
from engine.forecast.question import Question
from engine.rules import staleness
from engine.state.table import Table

PREFIX = "tb"


P = ParamSpec("P")

# An argument of such a type is checked for staleness before its action runs.
Stamp = Annotated[int, staleness.current]


@dataclass(frozen=True)
class Tap:
    """One use of a control."""

    table: Table
    ctx: Context
    chosen: tuple[str, ...] = ()  # from a menu
    typed: str = ""  # in a form
    start: int = 0  # the first option of the page that was asked for

    @property
    def choice(self) -> str:
        if not self.chosen:
            raise UnknownButton
        return self.chosen[0]

    @property
    def number(self) -> int:
        return _whole(self.choice)

    @property
    def numbers(self) -> list[int]:
        return [_whole(choice) for choice in self.chosen]


class Flows(Protocol):
    """The flows that a control can start. Buttons cannot import them, so they are passed in."""

    async def show_log(self, seq: int, index: int) -> None: ...

    async def recap(self) -> None: ...

    async def show_notes(self, who: int, up_to: int | None) -> None: ...

    async def remove_note(self, note: int) -> None: ...

    async def remove_chosen_note(self, who: int, up_to: int) -> None: ...

    async def help(self) -> None: ...

    async def undo(self, seen: int) -> None: ...

    async def link(self, channel: int) -> None: ...

    async def confirm(self, key: int) -> None: ...

    async def forecast(self, asked: Question) -> None: ...

    async def ask_for_paste(self, key: int | None) -> None: ...

    async def paste(self) -> None: ...

    async def empty_library(self, kind: Section | None) -> None: ...


class UnknownButton(RuleError):
    def __init__(self) -> None:
        super().__init__("I do not know that button. `/status` has fresh ones.")


Look = Callable[Concatenate[Tap, P], Card | Reply]


@dataclass(frozen=True)
class Control(Generic[P]):
    name: str
    kind: Literal["move", "look", "flow"]
    answer: Callable[..., Any]
    more: Callable[..., Card | Reply] | None = None  # shows a later page of its menu
    refresh: Callable[..., Card | None] | None = None  # replaces its private card after a move
    bare: bool = False  # it names nothing from a pack, so no library is loaded for it
    of_play: bool = False  # homes show it too, and one that it is tapped on is redrawn
    aside: bool = False  # it is no step in the game, so `/undo` does not count it

    def id(self, *arguments: P.args, **named: P.kwargs) -> str:
        assert not named, "a custom_id is positional"
        made = f"{PREFIX}:{self.name}"
        for each in arguments:
            made += f":{int(each) if isinstance(each, bool) else each}"
        return made

    def read(self, words: list[str]) -> list[Any]:
        if len(words) != len(self._types):
            raise UnknownButton
        kinds = (getattr(hint, "__origin__", hint) for hint in self._types)
        return [w if kind is str else kind(_whole(w)) for kind, w in zip(kinds, words, strict=True)]

    def require_fresh(self, table: Table, arguments: list[Any]) -> None:
        for hint, argument in zip(self._types, arguments, strict=True):
            for check in getattr(hint, "__metadata__", ()):
                check(table, argument)

    @cached_property
    def _types(self) -> list[Any]:
        return [each.annotation for each in inspect.signature(self.answer).parameters.values()][1:]


CONTROLS: dict[str, Control[...]] = {}


def moves(
    name: str,
    *,
    more: Callable[..., Card | Reply] | None = None,
    refresh: Callable[..., Card | None] | None = None,
    bare: bool = False,
    of_play: bool = False,
    aside: bool = False,
) -> Callable[[Callable[Concatenate[Tap, P], None]], Control[P]]:
    """Declare a control that changes the table. `more` and `refresh` take its arguments too."""
    return lambda answer: _declare(
        Control(name, "move", answer, more, refresh, bare, of_play, aside)
    )


def opens(
    name: str, *, more: Callable[..., Card | Reply] | None = None
) -> Callable[[Look[P]], Control[P]]:
    """Declare a control that only shows something."""
    return lambda answer: _declare(Control(name, "look", answer, more))


def runs_flow(
    name: str,
) -> Callable[[Callable[Concatenate[Flows, P], Awaitable[None]]], Control[P]]:
    """Declare a control that needs more than a table, such as the log or a library."""
    return lambda answer: _declare(Control(name, "flow", answer))


def _declare(control: Control[P]) -> Control[P]:
    assert control.name not in CONTROLS, f"{control.name} is declared twice"
    CONTROLS[control.name] = control
    return control


def _whole(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise UnknownButton from None
