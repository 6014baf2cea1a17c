"""Stats set by hand."""

from bot.cards.card import Card, line, remark
from bot.cards.render import Backdrop, shows
from bot.cards.text import bold, escape, listed
from engine.events.edit import Edited, OwnerChanged


@shows(Edited)
def _edited(event: Edited, at: Backdrop) -> Card:
    changes = [_change(*change) for change in event.changes] or ["as before"]
    head = f"✏️ **{listed(event.names, most=4)}**"
    return line(f"{head}: {changes[0]}") if len(changes) == 1 else Card(lines=[head, *changes])


def _change(what: str, old: str, new: str) -> str:
    if what in ("Name", "State"):
        return f"now {escape(new)}"
    if "none" in (old, new):
        return f"{escape(what)} {'removed' if new == 'none' else escape(new)}"
    return f"{escape(what)} {escape(old)} → {escape(new)}"


@shows(OwnerChanged)
def _owner_changed(event: OwnerChanged, at: Backdrop) -> Card:
    return remark(f"{bold(event.name)} is now run by <@{event.owner}>.")
