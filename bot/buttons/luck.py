"""Answering Luck tests, and calling for them."""

from collections.abc import Iterable
from functools import partial

from bot.buttons.action import Tap, moves
from bot.layout.card import Button
from engine.events.luck import Prompt
from engine.rules import luck


def for_prompts(waiting: Iterable[Prompt]) -> list[Button]:
    """Those who were asked together share their buttons."""
    prompts = list({prompt.call or prompt.id: prompt for prompt in waiting}.values())
    buttons = []
    for prompt in prompts:
        which = (prompt.about or "the GM's call") if prompt.call else prompt.who.name
        whose = f": {which}" if len(prompts) > 1 else ""
        answer = (
            partial(answer_call.id, prompt.call)
            if prompt.call
            else partial(answer_luck.id, prompt.id)
        )
        buttons.append(Button(f"Test Luck{whose}", answer(False), "primary"))
        if not prompt.this_turn:  # a test on someone's turn is declined by the next draw
            buttons.append(Button(f"Decline{whose}", answer(True)))
    return buttons


@moves("lucks", of_play=True)
def answer_call(tap: Tap, call: int, decline: bool) -> None:
    luck.answer_call(tap.table, tap.ctx, call, decline)


@moves("luck", of_play=True)
def answer_luck(tap: Tap, test: int, decline: bool) -> None:
    luck.answer(tap.table, tap.ctx, test, decline)


@moves("call")
def call_luck(tap: Tap, who: int, row: int) -> None:
    luck.call(tap.table, tap.ctx, who, row)
