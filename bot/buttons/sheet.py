"""The sheet as a panel: each verb opens a menu of the items that it can be done to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.buttons.action import Tap, UnknownButton, moves, opens
from bot.buttons.advancement import advance_these
from bot.buttons.characters import questions
from bot.buttons.menus import paged
from bot.buttons.spells import cast_button
from bot.cards import luck
from bot.cards.sheet import sheet_card
from bot.layout.card import Button, Card, Menu, Option, Reply
from engine import limits
from engine.content.items import Item
from engine.context import Context
from engine.events.luck import prompt
from engine.mechanics import access, finding, skills
from engine.mechanics.finding import Ref
from engine.rules import gear, handling
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets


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
    "top": _Verb("Move to top", gear.order, lambda table, who: who.items[1:] * who.ordered),
}


def panel(table: Table, ctx: Context, ref: Ref | None) -> Card:
    who = finding.looked_at(table, ctx, ref)
    gm = access.is_gm(table, ctx)
    card = sheet_card(
        sheets.looked_up(table, ctx, who.id), table.game, gm=gm, own=access.plays(ctx, who)
    )
    if access.sees_behind(table, ctx, who):
        card.prompts = [prompt(table, t) for t in table.luck_tests if t.veiled and t.who == who.id]
        card.lines += map(luck.asked, card.prompts)
    if access.controls(table, ctx, who) and not who.is_foe:
        card.buttons += [
            Button(verb.label, choose_item.id(who.id, name))
            for name, verb in _VERBS.items()
            if verb.among(table, who)
        ]
    if access.controls(table, ctx, who) and not who.dead:
        card.menus += questions(sheets.whole(table, who))
        known = (
            skills.spells(who) if access.sees_behind(table, ctx, who) else sheets.spells_shown(who)
        )
        card.buttons += [cast_button(who.id)] if known and table.rules.exchanges else []
        card.buttons += [Button("Get better", advance_these.id(who.id))] if who.rested else []
    return card


def _items(tap: Tap, who_id: int, name: str) -> Reply:
    who, verb = finding.subject(tap.table, tap.ctx, who_id), _verb(name)
    options = {
        item.tag: Option(
            item.name + f" ×{item.count}" * (item.count is not None),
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
