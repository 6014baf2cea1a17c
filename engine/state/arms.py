"""Keeping a sheet's weapon, armour and shield in step with what is wielded and worn."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from engine import limits
from engine.content.builtin import WEAPONS
from engine.content.entries import UNARMED, Weapon
from engine.content.items import Item
from engine.content.recognition import is_armour
from engine.state.combatant import Combatant


@contextlib.contextmanager
def rearming(who: Combatant) -> Iterator[None]:
    """Change someone's gear inside this, and their sheet follows.

    Meanwhile a value on the sheet that no item explains is itself an item, a stand-in.
    """
    held = _weapons_carried(who)
    who.natural += _stand_ins(who)
    yield
    _bind(who)
    if who.traits.sword_armour:
        swords = sum(name.lower().endswith("sword") for name in _weapons_carried(who))
        for blessing in [item for item in who.natural if not (item.weapon or item.stand_in)][:1]:
            blessing.armour = min(swords // 2, limits.MOST_ARMOUR)
    worn = [item for item in who.gear if item.equipped]
    wielded = who.wielded
    who.weapon = wielded.weapon.name if wielded and wielded.weapon else UNARMED
    who.armour = max((item.armour for item in worn), default=0)
    who.shield = any(item.shield for item in worn)
    who.natural = [item for item in who.natural if not _said_by_the_sheet(who, item)]
    gone = [name for name in (*who.parted, *held) if name not in _weapons_carried(who)]
    who.parted = list(dict.fromkeys(gone))[-limits.ITEMS :]


def put_on(who: Combatant, item: Item) -> None:
    """One weapon, one suit and one shield at a time. A hide stays on under a suit."""
    for other in who.gear if item.wieldable else who.items:
        if _kind(other) == _kind(item) and other.equippable:
            other.equipped = False
    item.equipped = True


def write(who: Combatant, value: Item) -> None:
    """Set one of the three by hand. `value` is a stand-in, which may be for having none."""
    with rearming(who):
        kind = "armour" if value.name == "Armour" else _kind(value)
        replaced = [i for i in who.natural if _kind(i) == kind and (i.stand_in or i.armour)]
        who.natural = [item for item in who.natural if item not in replaced]
        for item in who.gear:
            item.equipped &= _kind(item) != kind
        if value.equipped:
            who.natural.append(value)
        who.parted = [name for name in who.parted if name != value.name]


def for_weapon(weapon: Weapon) -> Item:
    bare, armed = replace(weapon, aliases=()), weapon.name != UNARMED
    return Item(name=weapon.name, weapon=bare, equipped=armed, stand_in=True)


def for_armour(value: int) -> Item:
    return Item(name="Armour", armour=value, equipped=value > 0, stand_in=True)


def for_shield(held: bool) -> Item:
    return Item(name="Shield", shield=True, equipped=held, stand_in=True)


def in_hand(who: Combatant) -> Item:
    return who.wielded or plain(who.weapon)


@cache
def plain(weapon: str) -> Item:
    """A stand-in that everyone shares, so it must not be changed."""
    return for_weapon(WEAPONS[weapon])


def _kind(item: Item) -> str:
    if item.shield:
        return "shield"
    return "weapon" if item.weapon else "armour" if item.armour else ""


def _weapons_carried(who: Combatant) -> list[str]:
    return [item.weapon.name for item in who.items if item.weapon]


def _stand_ins(who: Combatant) -> list[Item]:
    explained = {_kind(item) for item in who.gear if item.equipped}
    values = [for_armour(who.armour), for_shield(who.shield)]
    values += [for_weapon(WEAPONS[who.weapon])] if who.weapon in WEAPONS else []
    return [item for item in values if item.equipped and _kind(item) not in explained]


def _bind(who: Combatant) -> None:
    for stand_in in [item for item in who.natural if item.stand_in]:
        if item := next((item for item in who.items if _matches(item, stand_in)), None):
            who.natural.remove(stand_in)
            item.armour = item.armour or stand_in.armour
            taken = any(i.equipped and _kind(i) == _kind(item) for i in who.items)
            item.equipped |= stand_in.equipped and not taken


def _matches(item: Item, stand_in: Item) -> bool:
    if stand_in.armour:  # plain `armour` is whatever the sheet says
        return item.armour == stand_in.armour or (not item.armour and is_armour(item.name))
    if stand_in.weapon:
        return item.wieldable and item.weapon is not None and item.weapon.name == stand_in.name
    return item.shield


def _said_by_the_sheet(who: Combatant, item: Item) -> bool:
    alone = not any(other.equipped and _kind(other) == _kind(item) for other in who.items)
    return (
        item.stand_in and item.equipped and alone and item.weapon in (None, WEAPONS.get(item.name))
    )
