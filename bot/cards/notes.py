"""Notes: one just kept, a page of them, those on a sheet, and what a search found."""

from collections.abc import Sequence
from dataclasses import replace

from bot.buttons.notes import open_notes, remove_chosen, remove_this, turn_notes
from bot.cards.log import Happening, fitting, name_of
from bot.layout.card import Button, Card, Menu, Option
from bot.layout.text import bold, dotted, escape, plural
from engine import limits
from engine.parsing import names
from engine.state.notes import Note
from engine.state.table import Table
from engine.views.journal import Reader

PAGE = 10
ON_A_SHEET = 3
_GLIMPSE = 150  # characters of a note that a sheet shows
_LOG_LINES = 10
_LOG_SIZE = 1200


def kept_card(note: Note, *, asked_for_secret: bool) -> Card:
    card = Card(
        lines=[_said(note, note.about)], buttons=[Button("Remove", remove_this.id(note.id))]
    )
    if note.secret:
        why = "" if asked_for_secret else ", since they are hidden"
        card.footer = f"Secret: you and the GM{why}"
    return card


def on_sheet(sheet: Card, who: int, newest: Sequence[Note], total: int) -> Card:
    said = [f"{_mark(note)} {escape(names.shortened(note.text, _GLIMPSE))}" for note in newest]
    buttons = [*sheet.buttons, notes_button(total, who)]
    return replace(sheet, lines=[*sheet.lines, "", *said], buttons=buttons)


def notes_button(total: int, who: int = 0) -> Button:
    return Button(f"Notes ({total:,})", open_notes.id(who))


def page_card(table: Table, reader: Reader, notes: Sequence[Note], who: int, up_to: int) -> Card:
    """`notes` has one more than a page, if there are older ones."""
    card = Card(f"Notes on {escape(reader.sees[who])}" if who in reader.sees else "Notes")
    shown = _list(card, table, reader, notes[:PAGE], remove_chosen.id(who, up_to))
    if not notes:
        card.lines.append(f"There are no {'older ' if up_to else ''}notes. `/note` keeps one.")
    if up_to:
        card.buttons.append(Button("Newest", turn_notes.id(who, 0)))
    if notes[shown:]:
        card.buttons.append(Button("Older", turn_notes.id(who, notes[shown].id), "primary"))
    return card


def found_card(
    table: Table,
    reader: Reader,
    typed: str,
    notes: Sequence[Note],
    total: int,
    lines: Sequence[Happening],
) -> Card:
    """`lines` are all that were found in the log, the oldest first."""
    sought = escape(names.shortened(names.tidy(typed), limits.NAME))
    if not (notes or lines):
        return Card(lines=[f"Nothing in the notes or the log has “{sought}”."])
    card = Card(f"Found for “{sought}”")
    shown = _list(card, table, reader, notes, remove_chosen.id(0, 0))
    latest = [
        dotted(each.text, each.round and f"*round {each.round}*")
        for each in lines[: -_LOG_LINES - 1 : -1]
    ]
    latest = latest[: fitting(latest, _LOG_SIZE)]
    card.notes = ["__**In the log**__", *latest] if latest else []
    if left := total - shown + len(lines) - len(latest):
        card.footer = f"{plural(left, 'older result')} left out. Add a word, or file:True for all."
    return card


def _list(card: Card, table: Table, reader: Reader, notes: Sequence[Note], remove: str) -> int:
    """Put as many on the card as fit, and say how many that is."""
    said = [
        f"{_said(note, reader.subject_of(note))}\n"
        f"*{dotted(name_of(note.author, table), f'<t:{note.written_at}:d>')}*"
        for note in notes
    ]
    shown = fitting(said)
    card.lines += said[:shown]
    options = [
        Option(note.text, note.id, reader.subject_of(note))
        for note in notes[:shown]
        if reader.may_remove(note)
    ]
    card.menus.append(Menu("Remove a note…", remove, options))
    return shown


def worded(note: Note, subject: str | None) -> str:
    return f"On {bold(subject)}: {escape(note.text)}" if subject else escape(note.text)


def _said(note: Note, subject: str | None) -> str:
    return f"{_mark(note)} {worded(note, subject)}"


def _mark(note: Note) -> str:
    return "🔒" if note.secret else "📝"
