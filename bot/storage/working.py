"""The work of one change, from a stored table to the next. It touches no database."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from bot.storage.cache import TableCache
from bot.storage.records import (
    Change,
    DamagedTable,
    Entry,
    History,
    Loaded,
    compress,
    decompress,
    is_heavy,
    open_table,
    read_live,
)
from engine.state import document
from engine.state.notes import Note
from engine.state.table import new_table
from engine.values import value

T = TypeVar("T")

BLANK = document.dump(new_table())


class Start(NamedTuple):
    """What a change begins from."""

    table_id: int
    document: str | None
    live: str | None
    previous: tuple[bytes, str | None] | None  # for an undo: the last snapshot, and its headline

    @property
    def heavy(self) -> bool:
        return is_heavy(self.document) or bool(self.previous and is_heavy(self.previous[0]))


@value
class Worked(Generic[T]):
    start: Start
    entry: Entry
    result: T
    after: str
    snapshot: bytes | None  # if it can be undone
    due: int | None
    new_notes: Sequence[Note] | None


def work(change: Change[T], start: Start, cache: TableCache) -> Worked[T]:
    before = start.document or BLANK
    if change.history is History.POP:
        loaded, resting = _open_for_undo(start), None
    else:
        table, _, resting = cache.take(start.table_id, start.document)
        loaded = Loaded(table, start.table_id, read_live(start.live))
    entry, result = change.work(loaded)
    sealed = (resting.sealed if resting else document.sealed)(loaded.table, before)
    cache.keep(start.table_id, loaded.table, sealed, resting)
    snapshot = None
    if change.history is History.PUSH and not entry.aside:
        snapshot = cache.packer.packed(start.table_id, before) if resting else compress(before)
    due = loaded.table.next_timer
    return Worked(start, entry, result, sealed.text, snapshot, due, loaded.new_notes)


def _open_for_undo(start: Start) -> Loaded:
    state, headline = start.previous or (None, None)
    text = None if state is None else decompress(state)
    previous = None if text is None else open_table(text)
    try:
        table, damaged = open_table(start.document), False
    except DamagedTable:  # undo is the way back from a table that cannot be read
        table, damaged, previous = open_table(text), True, previous or new_table()
    return Loaded(table, start.table_id, read_live(start.live), previous, headline, damaged)
