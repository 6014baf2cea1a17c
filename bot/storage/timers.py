"""Which tables have a nudge or a deadline coming."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bot.storage.database import Database
from bot.storage.records import Place
from bot.storage.schema import channels

_SNOWFLAKE_SHIFT = 22


class Due(NamedTuple):
    at: int
    table_id: int
    place: Place


async def soonest(
    database: Database, shards: tuple[int, Sequence[int]] | None, most: int
) -> list[Due]:
    """The soonest timers in this process's shards, whose channel still plays that table."""
    there = channels.alias()
    query = (
        select(channels.c.due_at, channels.c.id, there.c.id, there.c.guild_id)
        .join(there, there.c.id == channels.c.due_in)
        .where(
            channels.c.due_at.is_not(None), there.c.deleted_at.is_(None), there.c.left_at.is_(None)
        )
        .where(func.coalesce(there.c.linked_to, there.c.id) == channels.c.id)
        .order_by(channels.c.due_at)
        .limit(most)
    )
    if shards:
        count, ours = shards
        query = query.where((channels.c.guild_id // 2**_SNOWFLAKE_SHIFT % count).in_(ours))
    async with database.reading() as connection:
        rows = await connection.execute(query)
        return [Due(at, table_id, Place(channel, guild)) for at, table_id, channel, guild in rows]


async def drop(database: Database, due: Due) -> None:
    """Clear a timer, unless play has changed it since. The table's next change sets it again."""
    same = channels.update().filter_by(id=due.table_id, due_at=due.at)
    async with database.writing() as connection:
        await connection.execute(same.values(due_at=None))
