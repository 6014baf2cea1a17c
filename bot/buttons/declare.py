"""Declaring by tapping."""

from bot.buttons.action import Tap, moves, opens
from bot.layout.card import Form, Reply
from engine import limits
from engine.context import Context
from engine.rules import declare
from engine.state.table import Table
from engine.views.declare import asked_of_caller


def declaration(
    table: Table,
    ctx: Context,
    round_key: tuple[int, int],
    magic: int,
    whole_group: int,
    asked_of: int | None = None,
) -> Reply:
    """The form for whoever the card asks. If they are not the caller's, for the caller's own."""
    theirs = asked_of_caller(table, ctx, asked_of)
    who = declare.declarers(table, ctx, theirs, round_key=round_key)[0]
    return Reply(
        form=Form(
            f"Declare for {who.group if whole_group and who.group else who.name}",
            declare_action.id(*round_key, who.id, bool(magic), bool(whole_group)),
            "Which spell, and at what?" if magic else "What will they do this round?",
            "Cast Fire Bolt at the ogre" if magic else "Charge the ogre",
            limits.TEXT,
        )
    )


@opens("ask_declare")
def ask_declare(tap: Tap, fight: int, number: int, magic: bool, group: bool) -> Reply:
    return declaration(tap.table, tap.ctx, (fight, number), magic, group)


@opens("declare_for")
def ask_declare_for(tap: Tap, fight: int, number: int, who: int, magic: bool, group: bool) -> Reply:
    return declaration(tap.table, tap.ctx, (fight, number), magic, group, who)


@moves("declare", of_play=True)
def declare_action(tap: Tap, fight: int, number: int, who: int, magic: bool, group: bool) -> None:
    declare.declare(tap.table, tap.ctx, tap.typed, magic, who, group, (fight, number))
