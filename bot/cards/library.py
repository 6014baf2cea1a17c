"""A library, its entries, and what came of changing it. All of these are private."""

from collections.abc import Iterable

from bot.buttons import random_tables
from bot.buttons.bestiary import start_prepared, summon
from bot.cards import import_report
from bot.layout import text
from bot.layout.card import Button, Card, Upload
from bot.layout.text import bold, escape, listed, plural
from engine.content.builtin import WEAPONS
from engine.content.pack import KINDS, SECTIONS, Kept, Pack, Section
from engine.parsing import names
from engine.rules.library import Shelved
from engine.state import library as stored

_NAMED = 6
# The kinds that a tap can bring to the table.
_BUTTONS = {
    "creatures": ("Summon it here", summon),
    "encounters": ("Start it here", start_prepared),
    "tables": ("Roll it here", random_tables.roll),
}


def shelved_card(shelved: Shelved) -> Card:
    added, harvest = shelved.added, shelved.harvest
    first = next((each for each in added if each[0] == "creatures"), None)
    if len(added) == 1:
        card = entry_card(*added[0])
        card.title = f"📚 Kept: {card.title}"
    elif added:
        card = Card(f"📚 Kept: {len(added):,} entries", notes=_by_kind(added), colour=text.GOLD)
        if first:
            card.lines = [f"{bold(first[1].name)}, as I read it:", *entry_card(*first).lines]
    elif harvest:
        card = Card("Nothing came in")
    else:
        card = Card(
            f"Removed: {plural(len(shelved.removed), 'entry', 'entries')}",
            _by_kind(shelved.removed),
        )
    if shelved.replaced:
        card.notes.append(f"Replaced: {shelved.replaced:,} of the same name.")
    if harvest:
        import_report.add_to(card, harvest)
    if added:
        section, _ = first or added[0]
        card.notes += [*([""] if card.notes else []), KINDS[section].hint]
    return card


def entry_card(section: Section, entry: Kept) -> Card:
    kind = KINDS[section]
    shown = [escape(line) for line in kind.describe(entry, WEAPONS) if line]
    card = Card(f"{escape(entry.name)} ({kind.singular})", shown, colour=text.GOLD)
    if section in _BUTTONS:
        label, action = _BUTTONS[section]
        card.buttons.append(Button(label, action.id(names.tag(entry.name))))
    return card


def export_card(library: Pack) -> Card:
    upload = Upload("tokenbag-library.json", stored.export(library), "Your library, as a pack")
    return Card(
        "Your library, exported", ["`/library import` loads it in any server."], upload=upload
    )


def _by_kind(entries: Iterable[tuple[Section, Kept]]) -> list[str]:
    kinds: dict[Section, list[str]] = {}
    for section, entry in entries:
        kinds.setdefault(section, []).append(entry.name)
    return [
        f"**{plural(len(some), SECTIONS[section])}:** {listed(some, most=_NAMED)}"
        for section, some in kinds.items()
    ]
