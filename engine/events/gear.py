"""Items and Strain."""

from typing import Literal

from engine.content.items import Item
from engine.events.base import Brief, Event, Gauge, Outward, Person, event
from engine.events.edit import Alteration
from engine.state.combatant import Combatant
from engine.state.facets import Burden
from engine.values import value

How = Literal[
    "adds", "drops", "takes", "gives", "readies", "stows", "leaves", "equips", "unequips", "grabs",
    "uses", "discards", "clears", "orders", "finds", "loses", "sweeps",
]  # fmt: skip


@value
class Carried:
    name: str
    label: str
    tag: int
    size: int
    fast: bool
    equipped: bool
    equippable: bool
    traits: tuple[str, ...]
    note: str | None
    count: int | None = None
    wielded: bool = False
    worn: bool = False


def carried(who: Combatant, item: Item) -> Carried:
    return Carried(
        item.name,
        item.shown,
        item.tag,
        item.size(who.numbered_slots),
        item.fast,
        item.equipped,
        item.equippable,
        tuple(item.traits),
        item.note,
        item.count,
        item.equipped and item.wieldable,
        item.equipped and item.armour > 0,
    )


@event
class ItemsMoved(Outward, Event):
    name: str
    how: How
    items: tuple[str, ...]
    to: str | None = None


@event
class Gained(Event):
    """New things that do something, as they were understood."""

    who: Person
    items: tuple[Carried, ...]


@event
class LoadChanged(Outward, Event):
    name: str
    old_iv: int
    new_iv: int
    burden: Burden
    strain: tuple[int, int] | None = None  # old and new
    slots: Gauge | None = None  # filled, of how many
    ordered: bool = False


@event
class Rearmed(Outward, Event):
    name: str
    changes: tuple[Alteration, ...]


@event
class Rummaged(Event):
    name: str
    item: str
    dice: tuple[int, int]
    position: int
    found: bool


@event
class SupplyLeft(Event):
    item: str
    count: int
    loaded: int | None = None


class ActionSpent(Brief): ...
