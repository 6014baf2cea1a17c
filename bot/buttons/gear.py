"""Handling items by tapping."""

from bot.buttons.action import Tap, moves, opens
from bot.layout.card import Form, Reply
from engine.context import Context
from engine.rules import gear, handling
from engine.state.table import Table
from engine.views.panels import item_holder


def new_items(table: Table, ctx: Context, who_id: int) -> Reply:
    """A slash command's option cannot hold line breaks, so pasted lists come through here."""
    who = item_holder(table, ctx, who_id)
    return Reply(
        form=Form(
            f"Items for {who.name}",
            add_items.id(who.id),
            "One to a line, or with commas",
            "sword\nplate armour (4)\ntorch x3",
            max_length=4000,
            paragraph=True,
        )
    )


@opens("ask_items")
def ask_items(tap: Tap, who: int) -> Reply:
    return new_items(tap.table, tap.ctx, who)


@moves("items")
def add_items(tap: Tap, who: int) -> None:
    gear.add(tap.table, tap.ctx, tap.typed, who)


@moves("equip")
def equip_item(tap: Tap, who: int, tag: int) -> None:
    handling.equip(tap.table, tap.ctx, tag, who)
