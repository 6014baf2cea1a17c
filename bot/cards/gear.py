"""Items and Strain."""

from bot.cards import text
from bot.cards.card import Card, line
from bot.cards.render import Backdrop, shows
from bot.cards.text import bold, dotted, escape, iv_change
from engine.events.gear import ItemsMoved, LoadChanged

_MOVES = {
    "adds": "{name} adds {items}.",
    "drops": "{name} drops {items}.",
    "takes": "{name} picks up {items}.",
    "gives": "{name} gives {items} to {to}.",
    "readies": "{name} moves {items} to the Fast slots.",
    "stows": "{name} moves {items} out of the Fast slots.",
    "leaves": "{name} leaves {items} on the ground.",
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
        iv_change(event.old_iv, event.new_iv),
        text.BURDENS[event.burden],
    )
    return line(f"{escape(event.name)}: {state}")
