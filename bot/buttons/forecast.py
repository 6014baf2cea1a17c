"""A forecast's buttons. Each holds its whole question, so it outlives a restart."""

from dataclasses import replace
from typing import get_args
from urllib.parse import quote, unquote

from bot.buttons.action import Flows, Tap, UnknownButton, moves, runs_flow
from bot.layout.card import Button
from engine.forecast import question
from engine.forecast.question import Posed, Question
from engine.parsing import dice
from engine.state.encounter import MethodName

_METHODS: dict[str, MethodName | None] = {"": None, **{name: name for name in get_args(MethodName)}}
_LONGEST_ID = 94  # Discord's 100, less an edition's mark
Coded = tuple[str, bool, int, bool, str]


def buttons(posed: Posed, seated: int) -> list[Button]:
    """A list too long for a button's id has none."""
    (fight, asked, tunable), found = posed, []
    if fight.arrivals or not fight.under_way:
        label = "Bring them on" if fight.under_way else "Start it"
        found.append(Button(label, start.id(seated, *_coded(asked)), "primary"))
    if tunable:
        alone = dice.mean(str(tunable.number)) <= 1 and not (fight.foes or fight.arrivals[1:])
        for step, word in [(1, "more")] if alone else [(1, "more"), (-1, "fewer")]:
            other = replace(asked, extra=asked.extra + step)
            found.append(Button(f"One {word} {tunable.monster}", again.id(*_coded(other))))
    return [button for button in found if len(button.id) <= _LONGEST_ID]


@runs_flow("forecast")
async def again(
    flows: Flows, method: str, compare: bool, extra: int, prepared: bool, source: str
) -> None:
    await flows.forecast(_decoded(method, compare, extra, prepared, source))


@moves("begin")
def start(
    tap: Tap, seated: int, method: str, compare: bool, extra: int, prepared: bool, source: str
) -> None:
    question.start(tap.table, tap.ctx, _decoded(method, compare, extra, prepared, source), seated)


def _coded(asked: Question) -> Coded:
    source = quote(asked.prepared or asked.monsters or "", safe=" ,()+'")
    return asked.method or "", asked.compare, asked.extra, asked.prepared is not None, source


def _decoded(method: str, compare: bool, extra: int, prepared: bool, source: str) -> Question:
    if method not in _METHODS:
        raise UnknownButton
    named = unquote(source) or None
    return Question(
        named if prepared else None, None if prepared else named, _METHODS[method], compare, extra
    )
