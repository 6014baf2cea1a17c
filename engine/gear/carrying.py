"""Changing what someone carries."""

import contextlib
import itertools
from collections.abc import Iterator

from engine import limits
from engine.content import recognition
from engine.content.items import Item
from engine.context import Stage
from engine.errors import RuleError
from engine.events.base import Audience, Gauge, person
from engine.events.edit import Alteration, Fact
from engine.events.gear import Gained, ItemsMoved, LoadChanged, Rearmed, carried
from engine.gear import piles
from engine.parsing import items as item_lists
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.facets import BASE_SLOTS, TROIKA_SLOTS
from engine.state.table import Table


def change_strain(ctx: Stage, who: Combatant, amount: int) -> None:
    iv, before = who.iv, who.strain
    who.strain = max(before + amount, 0)
    _tell_load(ctx, who, iv, (before, who.strain))


def let_fall(table: Table, ctx: Stage, who: Combatant, items: list[Item]) -> None:
    if items:
        table.ground = piles.joined(table.ground, stowed(items))
        ctx.tell(ItemsMoved(who.name, "drops", labels(items)), who)
        carry(ctx, who, piles.without(who.items, items))


def leave_behind(table: Table, ctx: Stage, who: Combatant) -> None:
    """Whoever leaves the table leaves their things on the ground, unless that would betray them."""
    if who.items and not who.hidden:
        table.ground = piles.joined(table.ground, stowed(who.items))
        ctx.tell(ItemsMoved(who.name, "leaves", labels(who.items)), who)


def receive(ctx: Stage, who: Combatant, items: list[Item]) -> None:
    pile = piles.joined(who.items, items)
    if len(pile) > limits.ITEMS:
        raise RuleError("{} can carry {} items at most. Drop some first.", who.name, limits.ITEMS)
    carry(ctx, who, pile)
    kinds = {item.tag: item for item in reversed(items) if item.equippable or item.traits}
    if kinds:
        ctx.tell(Gained(person(who), tuple(carried(who, i) for i in reversed(kinds.values()))), who)


def find(table: Table, ctx: Stage, who: Combatant | None, typed: str) -> None:
    """Treasure goes to its finder, or lies on the ground if they cannot carry it."""
    found = made(ctx, typed)
    if who and not who.is_foe and len(who.items) + len(found) <= limits.ITEMS:
        ctx.tell(ItemsMoved(who.name, "finds", labels(found)), who)
        receive(ctx, who, found)
    else:
        table.ground = piles.joined(table.ground, found)


def made(ctx: Stage, typed: str) -> list[Item]:
    entries = item_lists.items(typed, ctx.rng)
    if sum(entry.copies for entry in entries) > limits.ITEMS:
        raise RuleError("Nobody can carry more than {} items.", limits.ITEMS)
    return [item for entry in entries for item in recognition.make(entry, ctx.content)]


def carry(ctx: Stage, who: Combatant, items: list[Item]) -> None:
    """The one way in which things come and go, so nothing lost keeps its effect."""
    iv = who.iv
    with rearming(ctx, who):
        armed, who.items = who.wielded, items
        spare = next((item for item in who.natural if item.wieldable), None)
        if armed and spare and not who.wielded:
            spare.equipped = True
    _tell_load(ctx, who, iv)


@contextlib.contextmanager
def rearming(ctx: Stage, who: Combatant) -> Iterator[None]:
    before = _armament(who)
    with arms.rearming(who):
        yield
    after = _armament(who)
    changes = [Alteration(fact, old, after[fact]) for fact, old in before.items()]
    if changed := tuple(change for change in changes if change.old != change.new):
        ctx.tell(Rearmed(who.name, changed), who, to=Audience.GMS if who.is_foe else None)


def fit(table: Table, who: Combatant) -> None:
    """Bring someone under the table's kind of encumbrance."""
    ordered = table.settings.encumbrance == "troika" and not who.is_foe
    more = (ordered - who.numbered_slots) * (TROIKA_SLOTS - BASE_SLOTS)
    who.ordered, who.slots = ordered, min(max(who.slots + more, 0), limits.STAT)


def position(who: Combatant, item: Item) -> int:
    """The first slot that it fills."""
    above = itertools.takewhile(lambda other: other is not item, who.items)
    return 1 + sum(other.size(who.numbered_slots) for other in above)


def stowed(items: list[Item]) -> list[Item]:
    return [item.model_copy(update={"fast": False, "equipped": False}) for item in items]


def labels(items: list[Item]) -> tuple[str, ...]:
    """That money fills no slot goes without saying."""
    return tuple(item.shown.replace(" (0)", "") if item.metal else item.shown for item in items)


def sweep(table: Table, ctx: Stage, most: int) -> None:
    """What has lain on the ground the longest makes room."""
    if (over := len(table.ground) - most) > 0:
        ctx.tell(ItemsMoved("", "sweeps", labels(table.ground[:over])), to=Audience.TABLE)
        table.ground = table.ground[over:]


def _armament(who: Combatant) -> dict[Fact, int | str]:
    return {Fact.WEAPON: who.weapon, Fact.ARMOUR: who.armour, Fact.SHIELD: who.shield}


def _tell_load(ctx: Stage, who: Combatant, iv: int, strain: Gauge | None = None) -> None:
    slots = None if who.is_foe else (who.filled, who.capacity)
    ctx.tell(
        LoadChanged(who.name, iv, who.iv, who.burden(), strain, slots, who.numbered_slots), who
    )
