"""Which tables have a nudge or a deadline coming."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Select, func, select

from bot.storage.database import Database
from bot.storage.records import Place
from bot.storage.schema import channels

_SNOWFLAKE_SHIFT = 22


class Due(NamedTuple):
    at: int
    table_id: int
    place: Place


def _with_places() -> Select[int, int, int, int, int]:
    """Each table with where its timers go: where its players last played, or else its own
    channel, or else any that is linked to it. A table that no channel plays is left out."""
    there, other = channels.alias(), channels.alias()
    playing = select(func.min(other.c.id)).correlate(channels)
    playing = playing.where(
        func.coalesce(other.c.linked_to, other.c.id) == channels.c.id, other.c.deleted_at.is_(None)
    )
    first = func.coalesce(
        playing.where(other.c.id == channels.c.due_in).scalar_subquery(),
        playing.where(other.c.id == channels.c.id).scalar_subquery(),
        playing.where(other.c.guild_id == channels.c.guild_id).scalar_subquery(),
    )
    return (
        select(channels.c.due_at, channels.c.id, there.c.id, there.c.guild_id, there.c.parent_id)
        .select_from(channels.join(there, there.c.id == first))
        .where(channels.c.left_at.is_(None))
    )


_WITH_PLACES = _with_places()


async def soonest(
    database: Database,
    shards: tuple[int, Sequence[int]] | None,
    most: int,
    *,
    but_servers: Sequence[int] = (),
    but_tables: Sequence[int] = (),
) -> list[Due]:
    """The soonest timers in these shards."""
    query = _WITH_PLACES.where(
        channels.c.due_at.is_not(None),
        channels.c.guild_id.not_in(but_servers),
        channels.c.id.not_in(but_tables),
    )
    if shards:
        count, ours = shards
        query = query.where((channels.c.guild_id // 2**_SNOWFLAKE_SHIFT % count).in_(ours))
    async with database.reading() as connection:
        rows = await connection.execute(query.order_by(channels.c.due_at).limit(most))
        return [Due(at, table_id, Place(*place)) for at, table_id, *place in rows]


async def place_of(database: Database, table_id: int) -> Place | None:
    """Where a table's timers go."""
    async with database.reading() as connection:
        row = (await connection.execute(_WITH_PLACES.where(channels.c.id == table_id))).first()
    return Place(*row[2:]) if row else None


async def bring_forward(database: Database, table_id: int, at: int) -> None:
    async with database.writing() as connection:
        await connection.execute(channels.update().filter_by(id=table_id).values(due_at=at))


async def drop(database: Database, due: Due) -> None:
    """Clear a timer, unless play has changed it since. The table's next change sets it again."""
    same = channels.update().filter_by(id=due.table_id, due_at=due.at)
    async with database.writing() as connection:
        await connection.execute(same.values(due_at=None))
