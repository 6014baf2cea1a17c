"""Erasing a user's id from all that is stored of a table.

That can be hundreds of megabytes, so it goes in short transactions, and other tables play on.
"""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from sqlalchemy import Column, ColumnElement, bindparam, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import notes as stored_notes
from bot.storage.records import DamagedTable, compress, decompress
from bot.storage.schema import channels, journal, notes, questions, snapshots
from engine.state import forgetting

Writing = Callable[[], AbstractAsyncContextManager[AsyncConnection]]

_MOST_PASSES = 3
_LOG_ROWS_AT_ONCE = 25
_NOTES_AT_ONCE = 250


async def erase_in_steps(writing: Writing, table_id: int, user: int) -> None:
    """Again if anyone played meanwhile, since an undo may bring back what was not yet reached."""
    for _ in range(_MOST_PASSES):
        began_at = await _clean_document(writing, table_id, user)
        await _clean_notes(writing, table_id, user)
        await _clean_snapshots(writing, table_id, user)
        await _clean_log(writing, table_id, user)
        async with writing() as connection:
            about_them = (questions.c.actor == user) | questions.c.request.contains(str(user))
            await connection.execute(
                questions.delete().filter_by(table_id=table_id).where(about_them)
            )
            if await connection.scalar(select(channels.c.seq).filter_by(id=table_id)) == began_at:
                return


async def _clean_document(writing: Writing, table_id: int, user: int) -> int | None:
    """Returns how many changes the table has had."""
    query = select(channels.c.seq, channels.c.document).filter_by(id=table_id)
    while True:
        async with writing() as connection:
            seq, stored = (await connection.execute(query)).first() or (None, None)
        if stored is None or str(user) not in stored:
            return seq
        text = await asyncio.to_thread(forgetting.without_user, stored, user)
        async with writing() as connection:
            unchanged = channels.update().filter_by(id=table_id, seq=seq)
            if (await connection.execute(unchanged.values(document=text))).rowcount:
                return seq


async def _clean_notes(writing: Writing, table_id: int, user: int) -> None:
    texts = _scrubbed(user, *notes.c["text", "about", "words"])
    for some in await _in_lots(writing, notes.c.id, table_id, _NOTES_AT_ONCE):
        async with writing() as connection:
            await connection.execute(notes.delete().where(some, notes.c.author == user))
            mentioning = notes.update().where(some, notes.c.words.contains(str(user)))
            await connection.execute(mentioning.values(texts))


async def _clean_log(writing: Writing, table_id: int, user: int) -> None:
    columns = journal.c["public", "for_actor", "for_gms"]
    theirs = or_(journal.c.actor == user, *(each.contains(str(user)) for each in columns))
    actor = func.nullif(journal.c.actor, bindparam("user", user, journal.c.actor.type))
    cleaned = journal.update().where(theirs).values(actor=actor, **_scrubbed(user, *columns))
    for some in await _in_lots(writing, journal.c.seq, table_id, _LOG_ROWS_AT_ONCE):
        async with writing() as connection:
            await connection.execute(cleaned.where(some))


async def _clean_snapshots(writing: Writing, table_id: int, user: int) -> None:
    headline = _scrubbed(user, snapshots.c.headline)
    for this in await _in_lots(writing, snapshots.c.slot, table_id, 1):
        async with writing() as connection:
            query = select(snapshots.c.state, snapshots.c.notes).where(this)
            if (found := (await connection.execute(query)).first()) is None:
                continue
        unchanged = this & (snapshots.c.state == found.state)
        try:
            cleaned = await asyncio.to_thread(_cleaned, found.state, found.notes, user)
        except DamagedTable:  # it cannot be cleaned, so it goes
            async with writing() as connection:
                await connection.execute(snapshots.delete().where(unchanged))
        else:
            async with writing() as connection:
                await connection.execute(
                    snapshots.update().where(unchanged).values(**headline, **cleaned)
                )


def _cleaned(state: bytes, packed_notes: bytes | None, user: int) -> dict[str, bytes]:
    """The columns of a snapshot that change."""
    cleaned = {"notes": stored_notes.packed_without(packed_notes, user)} if packed_notes else {}
    if str(user) in (text := decompress(state)):
        cleaned["state"] = compress(forgetting.without_user(text, user))
    return cleaned


async def _in_lots(
    writing: Writing, key: Column[int], table_id: int, size: int
) -> list[ColumnElement[bool]]:
    """Conditions that between them pick all of a table's rows, `size` at a time."""
    here = key.table.c.table_id == table_id
    async with writing() as connection:
        keys = (await connection.scalars(select(key).where(here).order_by(key))).all()
    lots = (keys[at : at + size] for at in range(0, len(keys), size))
    return [here & key.between(lot[0], lot[-1]) for lot in lots]


def _scrubbed(user: int, *columns: ColumnElement[str]) -> dict[str, ColumnElement[str]]:
    def scrubbed(text: ColumnElement[str]) -> ColumnElement[str]:
        for spelling in forgetting.spellings(user):
            text = func.replace(text, spelling, forgetting.ERASED_USER)
        return text

    return {column.name: scrubbed(column) for column in columns}
