"""Changing what someone carries."""

from engine.content.builtin import WEAPONS
from engine.context import Context
from engine.events.gear import ItemsMoved, LoadChanged
from engine.parsing import names
from engine.state.combatant import Combatant, Item
from engine.state.table import Table


def change_strain(ctx: Context, who: Combatant, amount: int) -> None:
    iv, before = who.iv, who.strain
    who.strain = max(before + amount, 0)
    ctx.tell(LoadChanged(who.name, iv, who.iv, who.burden(), (before, who.strain)), who)


def let_fall(table: Table, ctx: Context, who: Combatant, items: list[Item]) -> None:
    if items:
        table.ground += stowed(items)
        ctx.tell(ItemsMoved(who.name, "drops", labels(items)), who)
        carry(ctx, who, without(who.items, items))


def leave_behind(table: Table, ctx: Context, who: Combatant) -> None:
    """Whoever leaves the table leaves their things on the ground, unless that would betray them."""
    if who.items and not who.hidden:
        table.ground += stowed(who.items)
        ctx.tell(ItemsMoved(who.name, "leaves", labels(who.items)), who)


def carry(ctx: Context, who: Combatant, items: list[Item]) -> None:
    iv, who.items = who.iv, items
    ctx.tell(LoadChanged(who.name, iv, who.iv, who.burden()), who)


def without(pile: list[Item], gone: list[Item]) -> list[Item]:
    identities = {id(item) for item in gone}  # copies are equal, but only some of them go
    return [item for item in pile if id(item) not in identities]


def stowed(items: list[Item]) -> list[Item]:
    return [Item(name=item.name, slots=item.slots) for item in items]


def labels(items: list[Item]) -> tuple[str, ...]:
    return tuple(item.label for item in items)


def choose_weapon(typed: str) -> str:
    return names.choose(typed, list(WEAPONS), "weapon")
