"""A forecast's buttons. Each holds its whole question, so it outlives a restart."""

from dataclasses import replace
from typing import get_args
from urllib.parse import quote, unquote

from bot.buttons.action import Flows, Tap, UnknownButton, moves, runs_flow
from bot.layout.card import Button
from engine.forecast import question
from engine.forecast.question import Question
from engine.forecast.scenario import Scenario
from engine.parsing import dice
from engine.state.encounter import MethodName

_METHODS: dict[str, MethodName | None] = {"": None, **{name: name for name in get_args(MethodName)}}
_LONGEST_ID = 94  # Discord's 100, less an edition's mark
Coded = tuple[str, bool, int, bool, str]


def buttons(asked: Question, posed: Scenario, seated: int) -> list[Button]:
    """A list too long for a button's id has none."""
    found = []
    if posed.arrivals or not posed.under_way:
        label = "Bring them on" if posed.under_way else "Start it"
        found.append(Button(label, start.id(seated, *_coded(asked)), "primary"))
    if posed.arrivals:
        most = question.most_numerous([muster for _, muster in posed.arrivals])
        name = next(monster.name for monster, muster in posed.arrivals if muster is most)
        alone = dice.mean(str(most.number)) <= 1 and not (posed.foes or posed.arrivals[1:])
        for step, word in [(1, "more")] if alone else [(1, "more"), (-1, "fewer")]:
            other = replace(asked, extra=asked.extra + step)
            found.append(Button(f"One {word} {name}", again.id(*_coded(other))))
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
