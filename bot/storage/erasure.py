"""Erasing a user's id from all that is stored of a table."""

import asyncio

from sqlalchemy import ColumnElement, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import notes
from bot.storage.records import DamagedTable, compress, decompress
from bot.storage.schema import channels, journal, questions, snapshots
from engine.state import document


async def erase(connection: AsyncConnection, table_ids: set[int], user: int) -> None:
    execute = connection.execute

    def scrubbed(column: ColumnElement[str]) -> ColumnElement[str]:
        """Replace mentions of the user, then their bare id, which an escaped mention leaves."""
        unmentioned = func.replace(column, f"<@{user}>", document.ERASED_USER)
        return func.replace(unmentioned, str(user), document.ERASED_USER)

    texts = {name: scrubbed(journal.c[name]) for name in ("public", "for_actor", "for_gms")}
    actor = func.nullif(journal.c.actor, bindparam("user", user, journal.c.actor.type))
    about_them = (questions.c.actor == user) | questions.c.request.contains(str(user))
    for table_id in table_ids:
        await notes.erase(connection, table_id, user)
        await execute(questions.delete().filter_by(table_id=table_id).where(about_them))
        await execute(journal.update().filter_by(table_id=table_id).values(actor=actor, **texts))
        states = snapshots.update().filter_by(table_id=table_id)
        await execute(states.values(headline=scrubbed(snapshots.c.headline)))
        stored = await connection.scalar(select(channels.c.document).filter_by(id=table_id))
        if stored and (text := document.without_user(stored, user)) != stored:
            await execute(channels.update().filter_by(id=table_id).values(document=text))
        slots = await connection.scalars(select(snapshots.c.slot).filter_by(table_id=table_id))
        for slot in slots.all():
            this = {"table_id": table_id, "slot": slot}
            state = await connection.scalar(select(snapshots.c.state).filter_by(**this))
            try:
                cleaned = await asyncio.to_thread(_cleaned, state or b"", user)
            except DamagedTable:  # it cannot be cleaned, so it goes
                await execute(snapshots.delete().filter_by(**this))
            else:
                await execute(snapshots.update().filter_by(**this).values(state=cleaned))


def _cleaned(state: bytes, user: int) -> bytes:
    return compress(document.without_user(decompress(state), user))
