"""Items and Strain."""

from bot.buttons.gear import equip_item
from bot.cards.edit import alteration
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import bold, dotted, escape, iv_change
from engine.events.gear import (
    ActionSpent,
    Gained,
    ItemsMoved,
    LoadChanged,
    Rearmed,
    Rummaged,
    SupplyLeft,
)

_MOVES = {
    "adds": "{name} adds {items}.",
    "drops": "{name} drops {items}.",
    "takes": "{name} picks up {items}.",
    "gives": "{name} gives {items} to {to}.",
    "readies": "{name} moves {items} to the Fast slots.",
    "stows": "{name} moves {items} out of the Fast slots.",
    "leaves": "{name} leaves {items} on the ground.",
    "equips": "{name} equips {items}.",
    "unequips": "{name} puts away {items}.",
    "grabs": "{name} takes {items} in hand.",
    "uses": "{name} uses {items}.",
    "discards": "{name} discards {items}.",
    "clears": "Cleared from the ground: {items}.",
    "sweeps": "The ground is full, so what lay there longest is lost: {items}.",
    "orders": "{name} moves {items} to the top of the list.",
    "loses": "{name} loses {items}.",
    "finds": "{name} now has {items}.",
}


@shows(ItemsMoved)
def _items_moved(event: ItemsMoved, at: Backdrop) -> Card:
    said = _MOVES[event.how].format(
        name=bold(event.name), items=text.counted(event.items), to=bold(event.to or "")
    )
    return line(f"🎒 {said}")


@shows(LoadChanged)
def _load_changed(event: LoadChanged, at: Backdrop) -> Card:
    strain = event.strain and event.strain[0] != event.strain[1] and event.strain
    state = dotted(
        strain and f"Strain {strain[0]} → {strain[1]}",
        at.uses_iv and iv_change(event.old_iv, event.new_iv),
        (event.ordered or not at.uses_iv)
        and event.slots
        and f"{event.slots[0]} of {event.slots[1]} slots",
        text.burden(event.burden, ordered=event.ordered, uses_iv=at.uses_iv),
    )
    news = at.uses_iv or (state and event.old_iv != event.new_iv)
    return line(f"{escape(event.name)}: {state}") if news else Card()


@shows(Gained)
def _gained(event: Gained, at: Backdrop) -> Card:
    offered = [item for item in event.items if item.equippable and not item.equipped]
    return Card(
        notes=[text.explained(item) for item in event.items if item.traits],
        buttons=[
            Button(f"Equip {item.name}", equip_item.id(event.who.id, item.tag))
            for item in offered[:5]
        ],
    )


@shows(Rearmed)
def _rearmed(event: Rearmed, at: Backdrop) -> Card:
    return line(f"{escape(event.name)}: {dotted(*(alteration(c, at) for c in event.changes))}")


@shows(Rummaged)
def _rummaged(event: Rummaged, at: Backdrop) -> Card:
    first, second = event.dice
    result = "✅ It is to hand." if event.found else "❌ It is buried."
    double = " Double 1 always fails." if event.dice == (1, 1) else ""
    return line(
        f"{bold(event.name)} reaches for {escape(event.item)} in slot {event.position}: "
        f"{first} + {second} = {first + second}. {result}{double}"
    )


@shows(SupplyLeft)
def _supply_left(event: SupplyLeft, at: Backdrop) -> Card:
    loaded = "" if event.loaded is None else f"{text.plural(event.loaded, 'shot')} loaded"
    return Card(notes=[dotted(loaded, f"{escape(event.item)} left: {event.count:,}")])


says(ActionSpent, "That takes {name}'s action.")
