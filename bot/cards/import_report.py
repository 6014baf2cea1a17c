"""What an import left out and changed: as much as suits a phone, and all of it in a file."""

from collections.abc import Iterator

from bot.layout.card import Card, Upload
from bot.layout.text import bold, escape, listed
from engine import limits
from engine.content.pack import SECTIONS
from engine.importing.harvest import Harvest

_LINES, _ROOM = 6, 700  # under each heading; the room is in characters
_NAMED = 3


def add_to(card: Card, harvest: Harvest) -> None:
    alone = len(harvest.entries) == 1 and not harvest.left_out
    left = [f"{bold(what)}: {escape(why)}." for what, why in harvest.left_out]
    noted = [
        f"{escape(note)}." if alone else f"{listed(some, most=_NAMED)}: {escape(note)}."
        for note, some in harvest.notes.items()
    ]
    whole = all(len(some) <= _NAMED for some in harvest.notes.values())
    for heading, lines in (("Left out", left), ("Changed or missing", noted)):
        if lines:
            shown = min(_LINES, limits.last_within([*map(len, lines[::-1])], _ROOM))
            card.notes += [*([""] if card.notes else []), f"**{heading}**"]
            card.notes += [f"- {line}" for line in lines[:shown]]
            if lines[shown:]:
                card.notes.append(f"… and {len(lines) - shown:,} more, in the file.")
                whole = False
    if not whole:
        data = "\n".join(_in_full(harvest)).encode()
        if len(data) > limits.LIBRARY_BYTES:
            data = data[: limits.LIBRARY_BYTES].rpartition(b"\n")[0] + b"\n(cut short)"
        card.upload = Upload("import-report.txt", data, "All that was kept, left out or changed")


def _in_full(harvest: Harvest) -> Iterator[str]:
    """By entry, since that is how a GM looks it up."""
    notes_of: dict[str, list[str]] = {}
    for note, some in harvest.notes.items():
        for name in some:
            notes_of.setdefault(name, []).append(note)
    yield f"Left out: {len(harvest.left_out):,}"
    yield from (f"- {what}: {why}" for what, why in harvest.left_out)
    yield f"\nKept: {len(harvest.entries):,}"
    for section, entry in harvest.entries.values():
        yield f"- {entry.name} ({SECTIONS[section]})"
        yield from (f"    - {note}" for note in notes_of.pop(entry.name, ()))
