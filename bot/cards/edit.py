"""Stats set by hand."""

from bot.cards.render import Backdrop, shows
from bot.layout import text
from bot.layout.card import Card, line, remark
from bot.layout.text import bold, escape, listed
from engine.events.edit import Alteration, DeputyChanged, Edited, Fact, OwnerChanged, Rank, StatsSet


@shows(Edited)
def _edited(event: Edited, at: Backdrop) -> Card:
    changes = [alteration(Alteration(*change), at) for change in event.changes] or ["as before"]
    head = f"✏️ **{listed(event.names, most=4)}**"
    return line(f"{head}: {changes[0]}") if len(changes) == 1 else Card(lines=[head, *changes])


def alteration(change: Alteration, at: Backdrop) -> str:
    what, old, new = change
    if what in (Fact.NAME, Fact.STATE):
        return f"now {_value(new)}"
    if isinstance(what, Rank):
        label = f"{escape(what.skill)} rank"
    else:
        label = at.rules.stamina if what is Fact.STAMINA else what
    if old is None or new is None or what is Fact.ATTACKS:
        return f"{label} {'removed' if new is None else _value(new)}"
    return f"{label} {_value(old)} → {_value(new)}"


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "/".join(map(text.number, value)) if isinstance(value, tuple) else escape(str(value))


@shows(StatsSet)
def _stats_set(event: StatsSet, at: Backdrop) -> Card:
    parts = [f"{label}: {escape(now) or 'none'}" for label, now in event.parts]
    return Card(lines=[f"✏️ **{listed(event.names, most=4)}**", *parts])


@shows(OwnerChanged)
def _owner_changed(event: OwnerChanged, at: Backdrop) -> Card:
    return remark(f"{bold(event.name)} is now run by <@{event.owner}>.")


@shows(DeputyChanged)
def _deputy_changed(event: DeputyChanged, at: Backdrop) -> Card:
    if event.deputy is None:
        return line(f"{bold(event.name)} has no deputy now.")
    return remark(f"<@{event.deputy}> may now act for {bold(event.name)}.")
