"""Springing the box."""

from bot.buttons import menus
from bot.buttons.action import Tap, moves
from bot.buttons.menus import people
from bot.layout.card import Button, Card
from engine.context import Context
from engine.events.box import Unsprung
from engine.rules import box
from engine.state.table import HEAD, Table
from engine.views.box import possible_openers


def offer_to_spring(card: Card, box: Unsprung) -> None:
    spring = spring_box.id(box.id)
    if box.openers:
        question = "Who opened the box?" if box.row == HEAD else "Who breaks the wax?"
        card.menus.append(people(question, spring, box.openers))
    else:
        card.buttons.append(Button("Break the wax", spring, "danger"))


def openers(table: Table, ctx: Context, box: int, start: int) -> Card:
    party = possible_openers(table, ctx)
    return Card("More characters", menus=[menus.people("Who?", spring_box.id(box), party, start)])


@moves("spring", more=lambda tap, box_id: openers(tap.table, tap.ctx, box_id, tap.start))
def spring_box(tap: Tap, box_id: int) -> None:
    box.spring(tap.table, tap.ctx, box_id, tap.number if tap.chosen else None)
