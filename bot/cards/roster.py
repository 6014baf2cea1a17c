"""Who is at the table, and the table's own affairs."""

from bot.cards import status, text
from bot.cards.card import Card, line, remark
from bot.cards.render import Setting, shows
from bot.cards.text import bold, dotted, escape, listed, verb
from engine.data.features import THIEFS_REFLEXES
from engine.events.characters import Joined
from engine.events.edit import Edited, OwnerChanged
from engine.events.features import FeatureChanged
from engine.events.roster import Added, Briefed, Moved
from engine.events.tables import GmChanged, Replaced, SettingsShown

_MOVES = {
    "removed": ("leaves the table", "leave the table"),
    "revealed": ("appears!", "appear!"),
    "hidden": ("is now hidden", "are now hidden"),
    "away": ("is away, and takes no part", "are away, and take no part"),
    "back": ("is back", "are back"),
}


@shows(GmChanged)
def _gm_changed(event: GmChanged, at: Setting) -> Card:
    if event.change == "claimed":
        return remark(
            f"<@{event.user}> is now the GM here. `/table gm` shares or hands over the job."
        )
    state = "now" if event.change == "appointed" else "no longer"
    return remark(f"<@{event.user}> is {state} a GM here.")


@shows(SettingsShown)
def _settings(event: SettingsShown, at: Setting) -> Card:
    changed = [
        f"`{name}` is now **{value}**." for name, value in event.settings if name in event.changed
    ]
    notes = [f"`{name}`: {value}" for name, value in event.settings]
    if "enemy_tokens" in event.changed:
        notes.append("A round in progress keeps its enemy tokens as they are.")
    return Card(
        "Table settings",
        changed,
        notes,
        content="GMs: " + ", ".join(f"<@{gm}>" for gm in event.gms),
    )


@shows(Replaced)
def _replaced(event: Replaced, at: Setting) -> Card:
    if event.how == "reset":
        return Card("The table is cleared", notes=["The GMs stay. `/undo` brings the game back."])
    card = status.situation(event.status, at)
    card.notes = [*([f"**{card.title}**"] if card.title else []), *card.notes]
    if event.how == "import":
        card.title = "The table is imported"
        card.lines = [f"Here: {listed([s.who.name for s in event.status.sheets], 12) or 'nobody'}."]
    else:
        card.title = "↩️ The last change is undone"
        card.lines = [f"Taken back: {event.undone}"] if event.undone else []
    return card


@shows(Joined)
def _joined(event: Joined, at: Setting) -> Card:
    sheet = event.sheet
    assert sheet.stats
    vitals = text.vitals(sheet, at.game).removeprefix("unhurt · ")
    card = Card(
        f"{text.named(sheet.who)} joins the table",
        [dotted(vitals, f"Skill {sheet.stats.skill}")],
        colour=text.colour_of(sheet.who),
    )
    if event.rolls:
        rolls = ", ".join(f"{stat} {text.faces(roll)}" for stat, roll in event.rolls)
        card.lines.append(f"Rolled: {rolls}")
    card.notes.append("`/sheet` shows the rest. `/combatant edit` sets a weapon and skills.")
    return card


@shows(Added)
def _added(event: Added, at: Setting) -> Card:
    called = f"**{listed(event.names, most=6)}**"
    if event.hidden:
        said = f"{called} {verb(event.names, 'waits', 'wait')}, hidden."
    elif event.heads:
        said = f"🔴 A mob enters: {called}, {event.heads:,} strong."
    elif event.ranger:
        said = f"{called} joins as {escape(event.ranger)}'s companion."
    elif event.kind == "henchman":
        said = f"{called} {verb(event.names, 'signs', 'sign')} on as hired help."
    else:
        said = f"🔴 {called} {verb(event.names, 'enters', 'enter')}."
    return Card(lines=[said], colour=text.RED if event.kind in ("enemy", "mob") else None)


@shows(Briefed)
def _briefed(event: Briefed, at: Setting) -> Card:
    first, each = (
        event.sheets[0],
        "Each: " if len(event.sheets) > 1 else bold(event.sheets[0].who.name) + ": ",
    )
    card = line(each + status.secrets(first, at.game))
    card.notes.append(
        "Players know nothing of this until `/combatant reveal`."
        if first.hidden
        else "Players do not see these numbers."
    )
    return card


@shows(Edited)
def _edited(event: Edited, at: Setting) -> Card:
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
def _owner_changed(event: OwnerChanged, at: Setting) -> Card:
    return remark(f"{bold(event.name)} is now run by <@{event.owner}>.")


@shows(Moved)
def _moved(event: Moved, at: Setting) -> Card:
    said = f"**{listed(event.names, most=6)}** {verb(event.names, *_MOVES[event.how])}"
    return line(said if said.endswith("!") else f"{said}.")


@shows(FeatureChanged)
def _feature(event: FeatureChanged, at: Setting) -> Card:
    if not event.added:
        return line(f"{bold(event.name)} no longer has {event.feature}.")
    effect = (
        "two extra tokens in round 1, and up to four turns"
        if event.feature == THIEFS_REFLEXES
        else "one extra token, though only the first two drawn are turns"
    )
    return line(f"{bold(event.name)} has **{event.feature}**: {effect}.")
