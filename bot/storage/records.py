"""What goes into the store and comes out of it."""

import asyncio
import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic, TypeVar

from engine import limits
from engine.state import document
from engine.state.notes import Note
from engine.state.table import Table, new_table
from engine.values import value

T = TypeVar("T")

UNDO_DEPTH = 50
JOURNAL_ROWS = 1000

Live = dict[str, tuple[int, int]]  # key: (channel, message)
_HEAVY = 128_000  # characters. A table of 20 has 8,000
_PACKS_TO = 20  # the most repetitive tables shrink about this much
FASTEST = 1  # zlib level: four-fifths smaller already


class AlreadyApplied(Exception):
    """This interaction has been delivered before."""


class DamagedTable(Exception):
    """The stored table cannot be read."""


class History(Enum):
    PUSH = "can be undone"
    KEEP = "is not a step in the undo history"
    POP = "is an undo"
    FORGET = "erases its actor from the history"


@value
class Place:
    channel: int
    guild: int
    parent: int | None = None


@value
class Entry:
    """A journal row: one command, as each kind of reader may see it."""

    public: str = ""
    for_actor: str | None = None
    for_gms: str | None = None
    round: int | None = None
    headline: str | None = None  # for the notice, if it is undone
    actor: int | None = None
    seq: int = 0
    aside: bool = False  # `/undo` skips this change, as it does a nudge
    by_a_player: bool = False  # and in the open, so the table's timers move to its channel

    def text_for(self, user: int, *, gm: bool) -> str:
        private = self.for_gms if gm else self.for_actor if user == self.actor else None
        return private or self.public


@dataclass
class Loaded:
    table: Table
    table_id: int
    live: Live = field(default_factory=dict)
    # Only for an undo:
    previous: Table | None = None
    headline: str | None = None
    damaged: bool = False
    # Set by a reset or an import, to take the place of the table's notes:
    new_notes: Sequence[Note] | None = None
    heavy: bool = False  # as read, it is too large to look at while others wait

    async def seen_by(self, look: Callable[[Table], T]) -> T:
        """For work that grows with the table. A heavy table's is done on another thread."""
        return await asyncio.to_thread(look, self.table) if self.heavy else look(self.table)


@value
class Change(Generic[T]):
    """`work` changes the loaded table in place, or raises to change nothing."""

    place: Place
    interaction: int
    actor: int
    work: Callable[[Loaded], tuple[Entry, T]]
    history: History = History.PUSH
    start_by: float | None = None  # by `time.perf_counter`, if sooner than the store's own limit
    heavy: bool = False  # it may be slow, however small the table is


def is_heavy(stored: str | bytes | None) -> bool:
    """Whether a document, or a snapshot of one, is too large to work on while others wait."""
    return len(stored or "") * (_PACKS_TO if isinstance(stored, bytes) else 1) > _HEAVY


def open_table(text: str | None) -> Table:
    try:
        return new_table() if text is None else document.load(text)
    except document.Unreadable as error:
        raise DamagedTable(str(error)) from error


def read_live(text: str | None) -> Live:
    return {key: (ids[0], ids[1]) for key, ids in json.loads(text).items()} if text else {}


def compress(text: str) -> bytes:
    return zlib.compress(text.encode(), FASTEST)


def decompress(state: bytes) -> str:
    try:
        return zlib.decompress(state).decode()
    except (zlib.error, UnicodeDecodeError) as error:
        raise DamagedTable("an undo snapshot cannot be read") from error


def clipped(logged: str) -> str:
    """Whole lines, up to the limit of a log row."""
    if len(logged) <= limits.LOG_ROW:
        return logged
    return logged[: limits.LOG_ROW - 20].rpartition("\n")[0] + "\n*… and more*"
