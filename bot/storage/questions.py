"""Keeping a request until its sender confirms or mends it, across restarts and processes."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.schema import channels, questions
from engine.parsing.durations import DAY

OPEN_SECONDS = DAY
MOST_OPEN = 25  # for one person at one table
_KEYS = range(2**63)  # what the column can hold


async def keep(
    database: Database, channel: int, actor: int, key: int, request: str, now: int
) -> None:
    """`key` is the id of the interaction that was answered with a question."""
    async with database.writing() as connection:
        theirs = {"table_id": await _table_in(connection, channel), "actor": actor}
        insert = database.insert(questions).on_conflict_do_nothing()
        row = {"interaction_id": key, "expires_at": now + OPEN_SECONDS, "request": request}
        await connection.execute(insert, theirs | row)
        ids = questions.c.interaction_id
        oldest = select(ids).filter_by(**theirs).order_by(ids.desc()).offset(MOST_OPEN)
        await connection.execute(questions.delete().where(ids.in_(oldest)))


async def take(database: Database, channel: int, actor: int, key: int, now: int) -> str | None:
    """Remove and return the request, if it is this person's, at this table, and still open."""
    if key not in _KEYS:
        return None
    async with database.writing() as connection:
        this = await _this(connection, channel, actor, key)
        request = await _open(connection, this, now)
        # Of two processes that read it together, only one deletes it.
        deleted = await connection.execute(questions.delete().filter_by(**this))
        return request if deleted.rowcount else None


async def read(database: Database, channel: int, actor: int, key: int, now: int) -> str | None:
    """As `take`, but it stays."""
    if key not in _KEYS:
        return None
    async with database.reading() as connection:
        return await _open(connection, await _this(connection, channel, actor, key), now)


async def forget(database: Database, channel: int, actor: int) -> None:
    """A paste can be kept in a channel that has no table to erase it from."""
    async with database.writing() as connection:
        theirs = {"table_id": await _table_in(connection, channel), "actor": actor}
        await connection.execute(questions.delete().filter_by(**theirs))


async def _this(connection: AsyncConnection, channel: int, actor: int, key: int) -> dict[str, int]:
    return {"interaction_id": key, "table_id": await _table_in(connection, channel), "actor": actor}


async def _open(connection: AsyncConnection, this: dict[str, int], now: int) -> str | None:
    query = select(questions.c.request).filter_by(**this).where(questions.c.expires_at > now)
    request: str | None = await connection.scalar(query)
    return request


async def _table_in(connection: AsyncConnection, channel: int) -> int:
    return await connection.scalar(select(channels.c.linked_to).filter_by(id=channel)) or channel
