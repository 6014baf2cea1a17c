"""The sheet as a panel: each verb opens a menu of the items that it can be done to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.advancement import advance_these
from bot.buttons.characters import questions
from bot.buttons.gear import ask_items
from bot.buttons.luck import call_luck
from bot.buttons.menus import paged
from bot.buttons.spells import cast_button
from bot.layout import luck
from bot.layout.card import Button, Card, Menu, Option, Reply
from bot.layout.sheet import written_out
from engine import limits
from engine.content.items import Item
from engine.context import Context
from engine.events.characters import Sheet
from engine.rules import gear, handling
from engine.rules.advancement import may_advance
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.panels import item_holder, panel_of


@dataclass(frozen=True)
class _Verb:
    label: str
    move: Callable[[Table, Context, int, int], None]
    among: Callable[[Table, Combatant], list[Item]]


def _those(fits: Callable[[Item], object]) -> Callable[[Table, Combatant], list[Item]]:
    return lambda table, who: [item for item in who.items if fits(item)]


def _unequipped(table: Table, who: Combatant) -> list[Item]:
    own = who.items + [item for item in who.natural if item.wieldable]
    return [item for item in own if item.equippable and not item.equipped]


def _graspable(table: Table, who: Combatant) -> list[Item]:
    return [item for item in who.items if not (item.equipped or item.armour)]


def _usable(table: Table, who: Combatant) -> list[Item]:
    usable = (item for item in who.items if not item.equippable and item.count != 0)
    return sorted(usable, key=lambda item: (item.supply != "provision", item.count is None))


def _not_fast(table: Table, who: Combatant) -> list[Item]:
    return [item for item in who.items if table.method == "inventory" and not item.fast]


def _below_the_top(table: Table, who: Combatant) -> list[Item]:
    return who.items[1:] if who.numbered_slots else []


_VERBS = {
    "equip": _Verb("Equip", handling.equip, _unequipped),
    "unequip": _Verb(
        "Put away", partial(handling.equip, remove=True), _those(lambda item: item.equipped)
    ),
    "grab": _Verb("Grab", handling.grab, _graspable),
    "use": _Verb("Use", handling.use, _usable),
    "drop": _Verb("Drop", gear.drop, lambda table, who: who.items),
    "take": _Verb("Pick up", gear.take, lambda table, who: table.ground[: -limits.GROUND - 1 : -1]),
    "discard": _Verb("Discard", gear.discard, lambda table, who: who.items),
    "fast": _Verb("Make Fast", gear.fast, _not_fast),
    "slow": _Verb("Out of Fast", partial(gear.fast, remove=True), _those(lambda item: item.fast)),
    "top": _Verb("Move to top", gear.order, _below_the_top),
}


def sheet_card(sheet: Sheet, game: str, *, gm: bool, own: bool) -> Card:
    card, who = written_out(sheet, game), sheet.who
    for condition in sheet.conditions:
        if gm and condition.row and condition.effects.gm_test:
            call = call_luck.id(who.id, condition.row)
            card.buttons.append(Button(f"Call Luck test: {condition.name}", call))
    if (gm or own) and who.colour is not None:
        card.buttons.append(Button("Add items", ask_items.id(who.id)))
    return card


def panel(table: Table, ctx: Context, ref: str | int | None) -> Card:
    seen = panel_of(table, ctx, ref)
    who = table[seen.sheet.who.id]
    card = sheet_card(seen.sheet, table.game, gm=seen.gm, own=seen.own)
    card.prompts = list(seen.secret_prompts)
    card.lines += map(luck.asked, card.prompts)
    if seen.handles_items:
        card.buttons += [
            Button(verb.label, choose_item.id(who.id, name))
            for name, verb in _VERBS.items()
            if verb.among(table, who)
        ]
    if seen.acts:
        card.menus += questions(sheets.whole(table, who))
        if seen.may_cast:
            card.buttons.append(cast_button(who.id))
        if may_advance(table, who):
            card.buttons.append(Button("Get better", advance_these.id(who.id)))
    return card


def _items(tap: Tap, who_id: int, name: str) -> Reply:
    who, verb = item_holder(tap.table, tap.ctx, who_id), _verb(name)
    options = {
        item.tag: Option(
            item.name if item.count is None else f"{item.name} ×{item.count}",
            item.tag,
            ", ".join(item.traits),
        )
        for item in verb.among(tap.table, who)
    }
    card = panel(tap.table, tap.ctx, who_id)
    shown = paged(list(options.values()), tap.start)
    card.menus = [Menu(f"{verb.label}: which?", handle_item.id(who_id, name), shown)]
    return Reply(private=card, in_place=True)


def _verb(name: str) -> _Verb:
    if name not in _VERBS:
        raise UnknownButton
    return _VERBS[name]


@opens("sheet")
def show_sheet(tap: Tap, who: int) -> Card:
    return panel(tap.table, tap.ctx, who)


@opens("gear")
def choose_item(tap: Tap, who: int, verb: str) -> Reply:
    return _items(tap, who, verb)


@moves("handle", more=_items, refresh=lambda tap, who, _: panel(tap.table, tap.ctx, who))
def handle_item(tap: Tap, who: int, verb: str) -> None:
    _verb(verb).move(tap.table, tap.ctx, tap.number, who)
