"""Tables as they were last saved, so that a busy one is not loaded again for each command."""

from typing import NamedTuple

from bot.recent import Recent, Weighed
from bot.storage.packing import Packer
from bot.storage.records import open_table
from engine.state import document
from engine.state.resting import Resting
from engine.state.table import Table

_CACHED_BYTES = 2_000_000  # of documents; in memory they are about 3 times that
_BUSY_AMONG = 256


class Opened(NamedTuple):
    table: Table
    proved: frozenset[int] = frozenset()
    resting: Resting | None = None  # for a table that will be kept


class TableCache:
    """An entry is used only if the stored text is still the text it was saved as, so another
    process, a failed commit or a restore cannot make it stale. A move takes the entry out, and puts
    it back only on success. A table is cached from its second recent change on, so that thousands
    of slow games by post do not push out the live ones."""

    def __init__(self) -> None:
        self._kept: Weighed[int, tuple[int, Resting]] = Weighed(_CACHED_BYTES)
        self._lately: Recent[int, None] = Recent(_BUSY_AMONG)
        self.packer = Packer()

    def take(self, table_id: int, text: str | None) -> Opened:
        kept = self._kept.pop(table_id)
        if kept and kept[0] == hash(text):
            return Opened(kept[1].wake(), resting=kept[1])
        return Opened(open_table(text), resting=Resting() if table_id in self._lately else None)

    def keep(
        self, table_id: int, table: Table, sealed: document.Sealed, resting: Resting | None = None
    ) -> None:
        """`resting` is what sealed it."""
        if resting:
            self._kept.put(table_id, (hash(sealed.text), resting), len(sealed.text))
        self._lately[table_id] = None
        self._lately.move_to_end(table_id)
