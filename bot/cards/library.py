"""A library, its entries, and what came of changing it. All of these are private."""

from collections.abc import Iterable

from bot.buttons import random_tables
from bot.buttons.bestiary import start_prepared, summon
from bot.layout import text
from bot.layout.card import Button, Card, Upload
from bot.layout.text import bold, escape, listed, plural
from engine import limits
from engine.content.builtin import WEAPONS
from engine.content.pack import KINDS, SECTIONS, Kept, Pack, Section
from engine.importing.harvest import Harvest
from engine.parsing import names
from engine.rules.library import Shelved
from engine.state import library as stored

_NAMED = 12
_REPORTED = 15
# The kinds that a tap can bring to the table.
_BUTTONS = {
    "creatures": ("Summon it here", summon),
    "encounters": ("Start it here", start_prepared),
    "tables": ("Roll it here", random_tables.roll),
}


def shelved_card(shelved: Shelved) -> Card:
    added, harvest = shelved.added, shelved.harvest
    if len(added) == 1:
        card = entry_card(*added[0])
        card.title = f"📚 Kept: {card.title}"
    elif added:
        card = Card(f"📚 Kept: {len(added):,} entries", _by_kind(added))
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
        left = [f"{bold(what)}: {escape(why)}." for what, why in harvest.left_out]
        noted = [f"{listed(some, most=3)}: {escape(note)}." for note, some in harvest.notes.items()]
        card.notes += _some("Left out", left) + _some("Changed or missing", noted)
        if max(len(left), len(noted)) > _REPORTED:
            card.upload = _report(harvest)
    if added:
        first_section, _ = added[0]
        card.notes.append(KINDS[first_section].hint)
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


def _some(heading: str, lines: list[str]) -> list[str]:
    if not lines:
        return []
    shown = [f"**{heading}**", *lines[:_REPORTED]]
    if len(lines) > _REPORTED:
        shown.append(f"… and {len(lines) - _REPORTED:,} more, in the file.")
    return shown


def _report(harvest: Harvest) -> Upload:
    lines = [f"Left out: {what}: {why}" for what, why in harvest.left_out]
    lines += [f"{note}: {', '.join(some)}" for note, some in harvest.notes.items()]
    data = "\n".join(lines)[: limits.LIBRARY_BYTES // 4].encode()
    return Upload("import-report.txt", data, "All that was left out or changed")
