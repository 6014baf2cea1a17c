"""Combatants arriving and leaving."""

from bot.buttons.bestiary import use_bestiary
from bot.buttons.screen import new_screen
from bot.buttons.sheet import show_sheet
from bot.cards.render import Backdrop, shows
from bot.layout import screen, statistics, text
from bot.layout.card import Button, Card, line
from bot.layout.text import bold, escape, listed, sentence
from engine.events.roster import Added, Briefed, CannotFall, KnownBeast, Moved

_MOVES = {
    "removed": ("**{names}** leaves the table.", "**{names}** leave the table."),
    "revealed": ("**{names}** appears!", "**{names}** appear!"),
    "hidden": ("**{names}** is now hidden.", "**{names}** are now hidden."),
    "away": ("**{names}** is away, and takes no part.", "**{names}** are away, and take no part."),
    "back": ("**{names}** is back.", "**{names}** are back."),
}


@shows(Added)
def _added(event: Added, at: Backdrop) -> Card:
    called = f"**{listed(event.names, most=6)}**"
    if event.hidden:
        said = sentence(event.names, "**{names}** waits, hidden.", "**{names}** wait, hidden.")
    elif event.heads:
        said = f"🔴 A mob enters: {called}, {event.heads:,} strong."
    elif event.ranger:
        said = f"{called} joins as {escape(event.ranger)}'s companion."
    elif event.kind == "henchman":
        said = sentence(
            event.names, "**{names}** signs on as hired help.", "**{names}** sign on as hired help."
        )
    elif event.kind == "neutral":
        said = sentence(
            event.names,
            "**{names}** is here, on neither side.",
            "**{names}** are here, on neither side.",
        )
    else:
        said = sentence(event.names, "🔴 **{names}** enters.", "🔴 **{names}** enter.")
    return Card(lines=[said], colour=text.RED if event.kind in ("enemy", "mob") else None)


@shows(Briefed)
def _briefed(event: Briefed, at: Backdrop) -> Card:
    first, stats = event.sheets[0], event.sheets[0].stats
    assert stats
    each = f"Each {bold(first.group or '')}: " if event.sheets[1:] else f"{bold(first.who.name)}: "
    card = line(each + screen.secrets(first, at.game))
    if len({sheet.health for sheet in event.sheets}) > 1:
        card.lines = [f"{bold(s.who.name)}: {screen.secrets(s, at.game)}" for s in event.sheets]
    card.lines += statistics.written_out(stats, with_ac=False)
    card.lines += [f"Mien: **{escape(stats.mien)}**"] if stats.mien else []
    card.lines += [f"⚙️ {escape(said)}" for said in stats.applied]
    card.lines += [f"Special: {escape(stats.special)}"] if stats.special else []
    card.notes.append(
        f"Players know nothing of {escape(first.group or first.who.name)} until `/combatant "
        f"reveal`."
        if first.hidden
        else "Players do not see these numbers."
    )
    return card


@shows(KnownBeast)
def _known_beast(event: KnownBeast, at: Backdrop) -> Card:
    sheet = event.sheet
    assert sheet.stats
    return Card(
        notes=[f"From the bestiary: {text.vitals(sheet, at.game)} · AC {sheet.stats.ac}"],
        buttons=[Button("Sheet", show_sheet.id(sheet.who.id))],
    )


@shows(Moved)
def _moved(event: Moved, at: Backdrop) -> Card:
    return line(sentence(event.names, *_MOVES[event.how]))


@shows(CannotFall)
def _cannot_fall(event: CannotFall, at: Backdrop) -> Card:
    name = escape(event.name)
    card = Card(
        notes=[f"With no {at.rules.stamina}, {name} only tallies damage, and falls when you say."],
        buttons=[Button("Fell from the screen", new_screen.id())],
    )
    if event.in_the_bestiary:
        label = f"Use the bestiary's {event.name}"
        card.buttons.insert(0, Button(label, use_bestiary.id(event.who.id), "primary"))
    return card
