"""Playing in one channel at another channel's table."""

from sqlalchemy import select

from bot.storage import store
from bot.storage.batch import new_row
from bot.storage.database import Database
from bot.storage.records import Place
from bot.storage.schema import channels
from engine.errors import RuleError


async def link(database: Database, place: Place, user: int, other: int) -> int:
    """Returns the channel whose table is now played here. This channel's own is kept aside."""
    async with database.writing() as connection:
        here, there = [await store.read(connection, id_) for id_ in (place.channel, other)]
        guild = await connection.scalar(select(channels.c.guild_id).filter_by(id=there.table_id))
        if guild != place.guild or user not in there.table.gms:
            raise RuleError(
                "Only a GM of that channel's table can link to it, from its own server."
            )
        if there.table_id == here.table_id:
            raise RuleError("That is the table played here already.")
        if here.table_id != place.channel:
            raise RuleError("This channel is linked to another table. Use `/table unlink` first.")
        if here.table.gms and user not in here.table.gms:
            raise RuleError(
                "This channel has a table of its own, and only its GM can set it aside."
            )
        if await connection.scalar(select(channels.c.id).filter_by(linked_to=place.channel)):
            raise RuleError("Other channels play at this table. Use `/table unlink` in them first.")
        await connection.execute(
            database.insert(channels)
            .values(linked_to=there.table_id, **new_row(place))
            .on_conflict_do_update(index_elements=["id"], set_={"linked_to": there.table_id})
        )
        return there.table_id


async def unlink(database: Database, place: Place, user: int, *, manages_server: bool) -> None:
    async with database.writing() as connection:
        here = await store.read(connection, place.channel)
        if here.table_id == place.channel:
            raise RuleError("This channel is not linked to another table.")
        if user not in here.table.gms and not manages_server:
            raise RuleError("Only the GM, or someone with Manage Server, can unlink this channel.")
        await connection.execute(
            channels.update().filter_by(id=place.channel).values(linked_to=None)
        )
