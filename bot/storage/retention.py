"""Erasing the tables of deleted channels and departed servers, after a time for second thoughts."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, select, union

from bot.storage.database import Database
from bot.storage.schema import channels, journal, libraries, notes, questions, snapshots

KEPT_SECONDS = 30 * 24 * 60 * 60
_ERASED_AT_ONCE = 20  # so that commands do not wait behind one long transaction
_UNPLAYED_SECONDS = 365 * 24 * 60 * 60


async def channel_deleted(database: Database, channel: int, now: int) -> None:
    """Mark a channel's table for erasure, along with those of its threads."""
    gone = (channels.c.id == channel) | (channels.c.parent_id == channel)
    await _mark(database, gone & channels.c.deleted_at.is_(None), deleted_at=now)


async def server_left(database: Database, guild: int, now: int) -> None:
    await _set_left(database, now, guild_id=guild, left_at=None)


async def server_seen(
    database: Database, guild: int, existing: Collection[int] | None, now: int
) -> None:
    """The bot is in this server. `existing` are its channels, threads aside; None in an outage."""
    query = select(*channels.c["id", "parent_id", "deleted_at", "left_at"]).filter_by(
        guild_id=guild
    )
    async with database.reading() as connection:
        rows = (await connection.execute(query)).all()
        shelved = await connection.scalars(select(libraries.c.left_at).filter_by(guild_id=guild))
    if any(shelved) or any(row.left_at for row in rows):
        await _set_left(database, None, guild_id=guild)
    if existing is None:
        return
    missing = [r.id for r in rows if not r.deleted_at and (r.parent_id or r.id) not in existing]
    if missing:
        await _mark(database, channels.c.id.in_(missing), deleted_at=now)
    if back := [row.id for row in rows if row.deleted_at and row.id in existing]:
        await _mark(database, channels.c.id.in_(back), deleted_at=None)


async def servers(database: Database) -> list[int]:
    query = union(
        *(select(kept.c.guild_id).filter_by(left_at=None) for kept in (channels, libraries))
    )
    async with database.reading() as connection:
        return list(await connection.scalars(query))


async def erase_expired(database: Database, now: int) -> int:
    """A deleted channel's table lives on while another channel is linked to it."""
    cutoff, erased = now - KEPT_SECONDS, 0
    others = channels.alias()
    in_use = select(others.c.linked_to).where(others.c.linked_to.is_not(None))
    expired = (channels.c.deleted_at <= cutoff) | (channels.c.left_at <= cutoff)
    query = select(channels.c.id).where(expired, channels.c.id.not_in(in_use))
    while True:
        async with database.writing() as connection:
            ids = list(await connection.scalars(query.limit(_ERASED_AT_ONCE)))
            if not ids:
                await connection.execute(libraries.delete().where(libraries.c.left_at <= cutoff))
                await connection.execute(questions.delete().where(questions.c.expires_at <= now))
                return erased
            for part in (journal, snapshots, notes):
                await connection.execute(part.delete().where(part.c.table_id.in_(ids)))
            await connection.execute(channels.delete().where(channels.c.id.in_(ids)))
        erased += len(ids)


async def played_without_us(database: Database, guild: int, now: int) -> None:
    """With no bot user there, no removal is reported. So a year without play counts as one."""
    await _set_left(database, now + _UNPLAYED_SECONDS, guild_id=guild)


async def _set_left(database: Database, when: int | None, **which: int | None) -> None:
    """A server's tables and libraries are kept or erased together."""
    async with database.writing() as connection:
        for kept in (channels, libraries):
            await connection.execute(kept.update().filter_by(**which).values(left_at=when))


async def _mark(database: Database, which: ColumnElement[bool], **marks: int | None) -> None:
    async with database.writing() as connection:
        await connection.execute(channels.update().where(which).values(**marks))
