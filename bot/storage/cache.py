"""Tables as they were last saved, so that a busy one is not loaded again for each command."""

from typing import NamedTuple

from bot.recent import Weighed
from bot.storage.records import open_table
from engine.state import document
from engine.state.table import Table

_CACHED_BYTES = 2_500_000  # of documents; in memory they are several times that


class Opened(NamedTuple):
    table: Table
    proved: frozenset[int] = frozenset()


class TableCache:
    """An entry is good only for the very text that it was saved as. So neither another process, a
    failed commit nor a restored backup can make it wrong. A move takes it out, and only a move that
    goes through puts it back."""

    def __init__(self) -> None:
        self._kept: Weighed[int, tuple[int, Opened]] = Weighed(_CACHED_BYTES)

    def take(self, table_id: int, text: str | None) -> Opened:
        kept = self._kept.pop(table_id)
        return kept[1] if kept and kept[0] == hash(text) else Opened(open_table(text))

    def keep(self, table_id: int, table: Table, sealed: document.Sealed) -> None:
        opened = Opened(table, sealed.proved)
        self._kept.put(table_id, (hash(sealed.text), opened), min(len(sealed.text), _CACHED_BYTES))
