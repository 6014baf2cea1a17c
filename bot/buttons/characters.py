"""Making a character by tapping."""

from bot.buttons.action import Tap, moves, opens
from bot.cards.card import Form, Reply
from engine import limits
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
