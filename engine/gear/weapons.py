"""Choosing a weapon, the skill that goes with it, and its ammunition."""

import re
from dataclasses import replace

from engine.content import recognition
from engine.content.builtin import WEAPONS
from engine.content.entries import UNARMED, Weapon
from engine.content.items import Item
from engine.context import Stage
from engine.errors import RuleError
from engine.events.attack import Shattered
from engine.events.gear import SupplyLeft
from engine.gear import carrying, piles
from engine.parsing import names
from engine.state import arms
from engine.state.combatant import Combatant

_SILVER = re.compile(r"\bsilver(?:ed)?\b", re.IGNORECASE)


def options(who: Combatant) -> list[Item]:
    """What they carry or were born with, the one in hand first, and Unarmed."""
    by_tag: dict[int, Item] = {}
    for item in _to_hand(who):
        if item.weapon:
            by_tag.setdefault(item.tag, item)
    return list(by_tag.values())


def implied(who: Combatant) -> list[Item]:
    """As real items, the weapon and shield that only their sheet says they have."""
    rows = [row_of(item) for item in options(who) if item.stand_in]
    rows = [row for row in rows if not row.beast and row.name != UNARMED]
    found = [Item(name=row.name.lower(), weapon=row, two_handed=row.two_handed) for row in rows]
    if who.shield and not any(item.shield and not item.stand_in for item in who.gear):
        found.append(Item(name="shield", weapon=WEAPONS["Shield"], shield=True))
    return found


def tagged(who: Combatant, tag: int) -> Item | None:
    """The one of their `options` that has this tag."""
    for item in _to_hand(who):
        if item.weapon and item.tag == tag:
            return item
    return None


def _to_hand(who: Combatant) -> tuple[Item, ...]:
    return arms.in_hand(who), *who.items, *who.natural, arms.plain(UNARMED)


def named(ctx: Stage, who: Combatant, typed: str | int) -> Item:
    """One of their own by its name or its row. Any other weapon comes as a stand-in."""
    own = options(who)
    if isinstance(typed, int):
        return piles.pick(own, typed, f"{who.name} has")[0]
    known = ctx.content.weapons.named(typed)
    exact = next((item for item in own if names.key(item.name) == names.key(typed)), None)
    if mine := exact or (not known and names.match(typed, own, lambda i: i.name, by_word=True)):
        return mine
    row = recognition.weapon_called(typed, ctx.content)
    return next((item for item in own if row_of(item).name == row.name), arms.for_weapon(row))


def wield(who: Combatant, item: Item) -> None:
    if item.wieldable and not item.stand_in:
        with arms.rearming(who):
            arms.put_on(who, item)
    else:
        arms.write(who, arms.for_weapon(row_of(item)))


def row_of(item: Item) -> Weapon:
    assert item.weapon
    return item.weapon


def as_struck(who: Combatant, item: Item) -> Weapon:
    """Its row, which is silver if the item is called so, or what it would shoot next."""
    row = row_of(item)
    shot = _ammunition(who, row)
    called = f"{item.name} {shot.name}" if shot else item.name
    return replace(row, silver=True) if _SILVER.search(called) else row


def in_melee(item: Item) -> Item:
    """A ranged weapon is swung as a Club, without the bonuses that it has for shooting."""
    if not row_of(item).ranged:
        return item
    return item.model_copy(update={"weapon": WEAPONS["Club"], "bonuses": {}})


def unrecorded(who: Combatant) -> bool:
    """Someone with no gear on record may name any weapon."""
    return not (who.natural or who.parted) and all(item.metal for item in who.items)


def may_shoot(who: Combatant) -> bool:
    if who.weapon == UNARMED and unrecorded(who):
        return True
    return any(row.ranged and has_shot(who, row) for row in map(row_of, options(who)))


def has_shot(who: Combatant, weapon: Weapon) -> bool:
    stack = _ammunition(who, weapon)
    return stack is None or bool(stack.count or who.loaded.get(weapon.name))


def require_shot(who: Combatant, weapon: Weapon) -> None:
    if not has_shot(who, weapon) and (stack := _ammunition(who, weapon)):
        raise RuleError(
            "{} has no {} left. Find more, or use another weapon.", who.name, stack.name
        )


def spend_shot(ctx: Stage, who: Combatant, weapon: Weapon) -> None:
    require_shot(who, weapon)
    if (stack := _ammunition(who, weapon)) is None:
        return
    shots = who.loaded.pop(weapon.name, 0)
    if not shots:
        stack.count, shots = (stack.count or 1) - 1, weapon.shots
    if shots > 1:
        who.loaded[weapon.name] = shots - 1
    loaded = shots - 1 if weapon.shots > 1 else None
    ctx.tell(SupplyLeft(stack.name, stack.count or 0, loaded), who)


def _ammunition(who: Combatant, weapon: Weapon) -> Item | None:
    """The stack that it draws on, or None where nobody is counting."""
    if not weapon.ammo:
        return None
    stacks = [item for item in who.items if item.supply == weapon.ammo]
    if not stacks or any(stack.count is None for stack in stacks):
        return None
    return next((stack for stack in stacks if stack.count), stacks[0])


def shatter(ctx: Stage, who: Combatant, item: Item) -> None:
    ctx.tell(Shattered(who.name))
    if any(item is held for held in who.items):
        carrying.carry(ctx, who, piles.without(who.items, [item]))
    elif who.weapon == item.name:
        spare = next((each for each in who.natural if each.wieldable and each != item), None)
        wield(who, spare or arms.for_weapon(WEAPONS[UNARMED]))


def require_kept(who: Combatant, item: Item) -> Item:
    if item.stand_in and item.name in who.parted:
        raise RuleError(
            "{} no longer has a {}. `/inventory take` picks one up from the ground.",
            who.name,
            item.name,
        )
    return item
