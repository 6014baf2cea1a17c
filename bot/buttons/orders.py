"""Standing orders by tapping: a tactic, when it plays, and a plan for the next turn."""

from typing import cast, get_args

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.acts import OFF_TURN, in_place, whole_panel
from bot.buttons.menus import people
from bot.layout import text
from bot.layout.card import Button, Card, Menu, Option, Reply
from bot.layout.orders import TACTICS, tactic_in_words
from bot.layout.text import escape
from engine.context import Context
from engine.rules import orders
from engine.state.orders import When
from engine.state.table import Table
from engine.views.orders import standing_orders


def orders_button(who: int) -> Button:
    return Button("Orders", open_orders.id(who))


def orders_panel(table: Table, ctx: Context, ref: str | int | None, start: int = 0) -> Card:
    seen = standing_orders(table, ctx, ref)
    who, tactic = seen.who.id, seen.tactic
    when: When = "always" if seen.automatic else "deadline"
    said = tactic_in_words(tactic.name, seen.target, when, None if seen.is_foe else tactic.spend)
    card = Card(f"📜 Orders for {escape(seen.who.name)}", [said], colour=text.colour_of(seen.who))
    card.lines += [f"📝 Plan: {escape(seen.plan)}."] if seen.plan else []
    options = [Option(name.capitalize(), name, about) for name, about in TACTICS.items()]
    card.menus = [
        Menu("Tactic…", set_tactic.id(who), options),
        people("Its target…", set_target.id(who), seen.among, start),
    ]
    card.buttons.append(Button("Plan the next turn", open_plan.id(who), "primary"))
    card.buttons += [Button("Drop the plan", drop_plan.id(who))] if seen.plan else []
    if tactic.name != "manual" and not (seen.automatic and tactic.when == "deadline"):
        label, other = (
            ("Only at a deadline", "deadline") if seen.automatic else ("Every turn", "always")
        )
        card.buttons.append(Button(label, set_when.id(who, other)))
    if tactic.name != "manual" and not seen.is_foe:
        label = "Spend nothing" if tactic.spend else "Let it spend"
        card.buttons.append(Button(label, set_spend.id(who, not tactic.spend)))
    if seen.group and seen.is_foe:
        card.buttons.append(Button(f"The same for every {seen.group}", copy_to_group.id(who)))
    return card


def plan_panel(table: Table, ctx: Context, ref: str | int | None) -> Card:
    who = standing_orders(table, ctx, ref).who
    card = whole_panel(Tap(table, ctx), OFF_TURN, "plan", who.id)
    card.footer = "A plan for the next turn. Nobody else is told"
    return card


def _again(tap: Tap, who: int, *_: object) -> Card:
    return orders_panel(tap.table, tap.ctx, who, tap.start)


@opens("orders")
def open_orders(tap: Tap, who: int) -> Card:
    return orders_panel(tap.table, tap.ctx, who)


@opens("planning")
def open_plan(tap: Tap, who: int) -> Reply:
    return in_place(plan_panel(tap.table, tap.ctx, who))


@moves("unplan", refresh=_again)
def drop_plan(tap: Tap, who: int) -> None:
    orders.drop_plan(tap.table, tap.ctx, who)


@moves("tactic", refresh=_again)
def set_tactic(tap: Tap, who: int) -> None:
    if tap.choice not in TACTICS:
        raise UnknownButton
    tap.ctx.quiet = True
    orders.give(tap.table, tap.ctx, character=who, tactic=tap.choice)


@moves("quarry", more=_again, refresh=_again)
def set_target(tap: Tap, who: int) -> None:
    tap.ctx.quiet = True
    orders.give(tap.table, tap.ctx, character=who, target=tap.number)


@moves("when", refresh=_again)
def set_when(tap: Tap, who: int, when: str) -> None:
    if when not in get_args(When):
        raise UnknownButton
    tap.ctx.quiet = True
    orders.give(tap.table, tap.ctx, character=who, when=cast(When, when))


@moves("spend", refresh=_again)
def set_spend(tap: Tap, who: int, spend: bool) -> None:
    tap.ctx.quiet = True
    orders.give(tap.table, tap.ctx, character=who, spend=spend)


@moves("orders_alike", refresh=_again)
def copy_to_group(tap: Tap, who: int) -> None:
    orders.copy_to_group(tap.table, tap.ctx, who)
