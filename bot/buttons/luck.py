"""Answering Luck tests, and calling for them."""

from collections.abc import Iterable

from bot.buttons.action import Tap, moves
from bot.cards.card import Button
from engine.events.luck import Prompt
from engine.rules import luck


def for_prompts(waiting: Iterable[Prompt]) -> list[Button]:
    prompts = list({prompt.id: prompt for prompt in waiting}.values())
    buttons = []
    for prompt in prompts:
        whose = f": {prompt.who.name}" if len(prompts) > 1 else ""
        buttons.append(Button(f"Test Luck{whose}", answer_luck.id(prompt.id, False), "primary"))
        if not prompt.this_turn:  # there, drawing declines
            buttons.append(Button(f"Decline{whose}", answer_luck.id(prompt.id, True)))
    return buttons


@moves("luck")
def answer_luck(tap: Tap, test: int, decline: bool) -> None:
    luck.answer(tap.table, tap.ctx, test, decline)


@moves("call")
def call_luck(tap: Tap, who: int, row: int) -> None:
    luck.call(tap.table, tap.ctx, who, row)
