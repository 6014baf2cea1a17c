"""Choosing a weapon, the skill that goes with it, and its ammunition."""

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


def options(who: Combatant) -> list[Item]:
    """What they carry or were born with, the one in hand first, and Unarmed."""
    found = [arms.in_hand(who), *who.gear, arms.for_weapon(WEAPONS[UNARMED])]
    by_tag: dict[int, Item] = {}
    for item in found:
        if item.weapon:
            by_tag.setdefault(item.tag, item)
    return list(by_tag.values())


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


def may_shoot(who: Combatant) -> bool:
    """Someone with no gear on record may name any weapon, so they may too."""
    unknown = who.weapon == UNARMED and not who.gear and not who.parted
    return unknown or any(row_of(item).ranged for item in options(who))


def spend_shot(ctx: Stage, who: Combatant, weapon: Weapon) -> None:
    stacks = [item for item in who.items if weapon.ammo and item.supply == weapon.ammo]
    if not stacks or any(stack.count is None for stack in stacks):
        return
    stack = next((stack for stack in stacks if stack.count), stacks[0])
    shots = who.loaded.pop(weapon.name, 0)
    if not shots:
        if not stack.count:
            raise RuleError(
                "{} has no {} left. Find more, or use another weapon.", who.name, stack.name
            )
        stack.count, shots = stack.count - 1, weapon.shots
    if shots > 1:
        who.loaded[weapon.name] = shots - 1
    loaded = shots - 1 if weapon.shots > 1 else None
    ctx.tell(SupplyLeft(stack.name, stack.count or 0, loaded), who)


def shatter(ctx: Stage, who: Combatant, item: Item) -> None:
    ctx.tell(Shattered(who.name))
    if any(item is held for held in who.items):
        carrying.carry(ctx, who, piles.without(who.items, [item]))
    elif who.weapon == item.name:
        spare = next((each for each in who.natural if each.wieldable and each != item), None)
        wield(who, spare or arms.for_weapon(WEAPONS[UNARMED]))
