"""Each table's notes. They have rows of their own, so that no move reads or writes them."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.records import AlreadyApplied, DamagedTable, compress, decompress
from bot.storage.schema import notes, snapshots
from bot.storage.statements import write
from engine.state import forgetting
from engine.state.notes import Note
from engine.views.journal import Reader

Row = dict[str, Any]

_FIELDS = notes.c[tuple(Note.model_fields)]
_INSERT = notes.insert()
_LARGEST_ID = 2**63 - 1


class Found(NamedTuple):
    notes: list[Note]  # the newest first
    total: int  # with those past the most that were asked for


async def add(
    connection: AsyncConnection, table_id: int, key: int, make: Callable[[int], Note]
) -> Note:
    """`key` is the interaction's id. `make` is told how many notes there are, and may refuse."""
    if await connection.scalar(select(notes.c.id).filter_by(table_id=table_id, id=key)):
        raise AlreadyApplied
    note = make(await _count(connection, notes.c.table_id == table_id))
    note.id = key
    await connection.execute(_INSERT, {"table_id": table_id, **vars(note)})
    return note


async def remove(database: Database, table_id: int, note_id: int) -> None:
    async with database.writing() as connection:
        await connection.execute(notes.delete().filter_by(table_id=table_id, id=note_id))


async def find(
    database: Database,
    table_id: int,
    reader: Reader,
    *,
    words: Sequence[str] = (),
    who: int = 0,
    up_to: int = 0,
    most: int | None = None,
) -> Found:
    """The notes that the reader may know: with these words, on this sheet, and up to this id."""
    wanted = [notes.c.table_id == table_id]
    if not reader.gm:
        wanted.append(~notes.c.secret | (notes.c.author == reader.user))
    for word in words:
        written = notes.c.words.contains(word, autoescape=True)
        wanted.append(written | notes.c.who.in_(reader.called(word)))
    if who:
        wanted.append(notes.c.who.in_(reader.sees.keys() & {who}))
    if up_to:
        wanted.append(notes.c.id <= max(0, min(up_to, _LARGEST_ID)))
    query = select(*_FIELDS).where(*wanted).order_by(notes.c.id.desc()).limit(most)

    async def reading() -> Found:
        async with database.reading() as connection:
            found = [Note(**row) for row in (await connection.execute(query)).mappings()]
            cut_short = len(found) == most
            return Found(found, await _count(connection, *wanted) if cut_short else len(found))

    return await database.in_time(reading())


async def replace(
    connection: AsyncConnection, table_id: int, slot: int, key: int, new: Sequence[Note]
) -> None:
    """For a reset or an import. The old notes go into its undo snapshot, and last as long."""
    old = await _rows(connection, notes.c.table_id == table_id)
    this = snapshots.update().filter_by(table_id=table_id, slot=slot)
    await connection.execute(this.values(notes=_packed(old)))
    # Ids that end at the interaction's are in order, and on no button that was posted before.
    numbered = [vars(note) | {"id": id_} for id_, note in enumerate(new, key - len(new) + 1)]
    await _become(connection, table_id, numbered)


async def bring_back(connection: AsyncConnection, table_id: int, slot: int) -> None:
    """For an undo. Only a change that replaced the notes has any in its snapshot."""
    query = select(snapshots.c.notes).filter_by(table_id=table_id, slot=slot)
    if packed := await connection.scalar(query):
        await _become(connection, table_id, _unpacked(packed))


def packed_without(packed: bytes, user: int) -> bytes:
    """A snapshot's notes without a user's own, and with their id gone from everyone else's."""
    return _packed([_without(row, user) for row in _unpacked(packed) if row["author"] != user])


def _without(row: Row, user: int) -> Row:
    if str(user) not in row["words"]:
        return row
    texts = (name for name in ("text", "about", "words") if row[name])
    return row | {name: forgetting.unmentioned(row[name], user) for name in texts}


async def _count(connection: AsyncConnection, *wanted: ColumnElement[bool]) -> int:
    return await connection.scalar(select(func.count()).select_from(notes).where(*wanted)) or 0


async def _rows(connection: AsyncConnection, *wanted: ColumnElement[bool]) -> list[Row]:
    found = await connection.execute(select(*_FIELDS).where(*wanted))
    names = _FIELDS.keys()
    return [dict(zip(names, row, strict=True)) for row in found]


async def _become(connection: AsyncConnection, table_id: int, rows: list[Row]) -> None:
    await connection.execute(notes.delete().filter_by(table_id=table_id))
    if rows:
        await write(connection, _INSERT, [row | {"table_id": table_id} for row in rows])


def _packed(rows: list[Row]) -> bytes:
    return compress(json.dumps(rows, ensure_ascii=False))


def _unpacked(packed: bytes) -> list[Row]:
    try:
        return list(json.loads(decompress(packed)))
    except DamagedTable:  # raising here would fail every change that shares the commit
        return []
