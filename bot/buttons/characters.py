"""Making a character by tapping."""

from bot.buttons.action import Tap, moves, opens
from bot.layout.card import Form, Menu, Option, Reply
from engine import limits
from engine.events.characters import Sheet
from engine.rules import characters


@moves("join")
def join_table(tap: Tap) -> None:
    characters.join(tap.table, tap.ctx, tap.typed)


NEW_CHARACTER = Reply(
    form=Form("A new character", join_table.id(), "Name", "The stats are rolled", limits.NAME)
)


@opens("ask_join")
def ask_join(tap: Tap) -> Reply:
    return NEW_CHARACTER


def questions(sheet: Sheet) -> list[Menu]:
    return [
        Menu(
            question.text,
            answer_choice.id(sheet.who.id, question.id),
            [Option(answer, at) for at, answer in enumerate(question.answers)],
        )
        for question in (sheet.stats.questions if sheet.stats else ())
    ]


@moves("background")
def roll_background(tap: Tap, who: int) -> None:
    characters.take_background(tap.table, tap.ctx, who)


@moves("choice")
def answer_choice(tap: Tap, who: int, choice: int) -> None:
    # The table holds its own copy of the options, so their positions cannot change.
    characters.choose(tap.table, tap.ctx, who, choice, tap.number)
