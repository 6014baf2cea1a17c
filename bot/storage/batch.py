"""Applying several changes in one transaction, with a handful of statements for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import notes
from bot.storage.cache import TableCache
from bot.storage.database import Database
from bot.storage.records import (
    JOURNAL_ROWS,
    UNDO_DEPTH,
    AlreadyApplied,
    Change,
    History,
    Place,
    clipped,
)
from bot.storage.schema import channels, journal, snapshots
from bot.storage.statements import fetch, write
from bot.storage.working import BLANK, Start, Worked, work
from engine.state.notes import Note

T = TypeVar("T")

_PRUNE_EVERY = 50

_LOCK_ROWS = (
    select(*channels.c["id", "linked_to", "seq", "undo_depth", "live", "deleted_at", "document"])
    .add_columns(channels.c.due_in)
    .where(channels.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(channels.c.id)
    .with_for_update()
)
_SEEN = select(journal.c.interaction_id).where(
    journal.c.interaction_id.in_(bindparam("ids", expanding=True))
)
_SAVE_ROW = channels.update().where(channels.c.id == bindparam("row_id"))
_LOG = journal.insert()
_PRUNE = journal.delete().where(
    journal.c.table_id == bindparam("row_id"), journal.c.seq <= bindparam("oldest")
)


@dataclass
class _Row:
    id: int
    linked_to: int | None
    seq: int
    undo_depth: int
    live: str | None
    deleted_at: int | None
    document: str | None
    due_in: int | None
    due_at: int | None = None  # every change sets it afresh


class Batch:
    """`load`, then `apply` for each change, then `save`.

    An undo reads the stored history, so it must be first in its batch.
    """

    def __init__(
        self, database: Database, connection: AsyncConnection, cache: TableCache | None = None
    ) -> None:
        self._database = database
        self._cache = cache or TableCache()
        self._connection = connection
        self._rows: dict[int, _Row] = {}
        self._created: set[int] = set()
        self._changed: set[int] = set()
        self._seen: set[int] = set()
        self._previous: tuple[bytes, str | None] | None = None
        self._popped: tuple[int, int] | None = None
        self._new_notes: list[tuple[int, int, int, Sequence[Note]]] = []
        self._entries: list[dict[str, Any]] = []
        self._snapshots: list[dict[str, Any]] = []

    async def load(self, changes: list[Change[Any]]) -> None:
        places = {change.place.channel: change.place for change in changes}
        await self._lock(set(places))
        if new := sorted(places.keys() - self._rows.keys()):
            # Another process may be creating the same row. Either way there is then one to lock.
            insert = self._database.insert(channels).on_conflict_do_nothing()
            await self._connection.execute(insert, [new_row(places[channel]) for channel in new])
            await self._lock(set(new))
            self._created = {channel for channel in new if self._is_blank(channel)}
        await self._lock({row.linked_to for row in self._rows.values() if row.linked_to})
        ids = [change.interaction for change in changes]
        self._seen = {seen for (seen,) in await fetch(self._connection, _SEEN, {"ids": ids})}
        if changes[0].history is History.POP:
            row = self._row_for(changes[0].place)
            last = select(snapshots.c.state, snapshots.c.headline).filter_by(
                table_id=row.id, slot=(row.undo_depth - 1) % UNDO_DEPTH
            )
            found = (await self._connection.execute(last)).first()
            self._previous = (found.state, found.headline) if found else None

    def apply(self, change: Change[T]) -> T:
        """Run one change. If it raises, the batch is as it was."""
        return self.record(change, work(change, self.start_of(change), self._cache))

    def start_of(self, change: Change[Any]) -> Start:
        if change.interaction in self._seen:
            raise AlreadyApplied
        row = self._row_for(change.place)
        previous = self._previous if change.history is History.POP else None
        return Start(row.id, row.document, row.live, previous)

    def record(self, change: Change[T], worked: Worked[T]) -> T:
        row, entry, result = self._row_for(change.place), worked.entry, worked.result
        self._seen.add(change.interaction)
        if row.document is None and worked.after == BLANK:
            return result  # a roll in a channel where nobody plays stores nothing
        if worked.new_notes is not None:
            slot = row.undo_depth % UNDO_DEPTH
            self._new_notes.append((row.id, slot, change.interaction, worked.new_notes))
        self._record_history(row, change, worked)
        row.document, row.seq = worked.after, row.seq + 1
        row.due_at = worked.due
        if entry.by_a_player:
            row.due_in = change.place.channel
        if change.place.channel == row.id and change.actor:
            row.deleted_at = None  # someone is playing here, so the channel exists
        self._changed.add(row.id)
        self._entries.append(
            {
                "table_id": row.id,
                "seq": row.seq,
                "interaction_id": change.interaction,
                "actor": None if change.history is History.FORGET else change.actor or None,
                "round": entry.round,
                "public": clipped(entry.public),
                "for_actor": entry.for_actor and clipped(entry.for_actor),
                "for_gms": entry.for_gms and clipped(entry.for_gms),
            }
        )
        return result

    async def save(self) -> None:
        connection = self._connection
        if unused := self._created - self._changed:
            await connection.execute(channels.delete().where(channels.c.id.in_(unused)))
        if not self._entries:
            return
        await write(connection, _SAVE_ROW, [_saved(self._rows[row]) for row in self._changed])
        await write(connection, _LOG, self._entries)
        if overgrown := [
            {"row_id": entry["table_id"], "oldest": entry["seq"] - JOURNAL_ROWS + _PRUNE_EVERY}
            for entry in self._entries
            if entry["seq"] >= JOURNAL_ROWS and entry["seq"] % _PRUNE_EVERY == 0
        ]:
            await write(connection, _PRUNE, overgrown)
        if self._popped:
            table_id, slot = self._popped
            await notes.bring_back(connection, table_id, slot)
            await connection.execute(snapshots.delete().filter_by(table_id=table_id, slot=slot))
        if self._snapshots:
            await write(connection, self._database.upsert(snapshots), self._snapshots)
        for replacement in self._new_notes:
            await notes.replace(connection, *replacement)

    async def _lock(self, ids: set[int]) -> None:
        if wanted := list(ids - self._rows.keys()):
            for found in await fetch(self._connection, _LOCK_ROWS, {"ids": wanted}):
                self._rows[found[0]] = _Row(*found)

    def _is_blank(self, channel: int) -> bool:
        row = self._rows[channel]
        return (row.document, row.linked_to, row.live) == (None, None, None)

    def _row_for(self, place: Place) -> _Row:
        own = self._rows[place.channel]
        return self._rows.get(own.linked_to or own.id, own)

    def _record_history(self, row: _Row, change: Change[Any], worked: Worked[Any]) -> None:
        if worked.snapshot is not None:
            self._snapshots.append(
                {
                    "table_id": row.id,
                    "slot": row.undo_depth % UNDO_DEPTH,
                    "headline": worked.entry.headline,
                    "state": worked.snapshot,
                }
            )
            row.undo_depth += 1
        elif change.history is History.POP and self._previous:
            row.undo_depth -= 1
            self._popped = row.id, row.undo_depth % UNDO_DEPTH


def new_row(place: Place) -> dict[str, int | None]:
    return {"id": place.channel, "guild_id": place.guild, "parent_id": place.parent}


def _saved(row: _Row) -> dict[str, Any]:
    return {
        "row_id": row.id,
        "seq": row.seq,
        "undo_depth": row.undo_depth,
        "deleted_at": row.deleted_at,
        "document": row.document,
        "due_at": row.due_at,
        "due_in": row.due_in,
    }
