"""Each person's library in each server."""

import asyncio
from dataclasses import dataclass, field

from sqlalchemy import Executable, bindparam, select

from bot import collector
from bot.recent import Recent, Weighed
from bot.storage.database import Database
from bot.storage.schema import libraries
from engine import limits
from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK, Content, Pack
from engine.state import library

_CACHED_BYTES = 2 * limits.LIBRARY_BYTES  # of documents
_LARGE_BYTES = 500_000
_VERSIONS = select(libraries.c.owner_id, libraries.c.version).where(
    libraries.c.guild_id == bindparam("guild")
)
Versions = dict[int, int]  # by owner


@dataclass(eq=False)
class _Opened:
    pack: Pack
    # Merged content with this library first, keyed by the other lenders and whether a GM asks.
    contents: Recent[tuple[object, ...], Content] = field(default_factory=lambda: Recent(4))


class Libraries:
    """The slow work is done on other threads, and outside any transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: Weighed[tuple[int, int, int], _Opened] = Weighed(_CACHED_BYTES)

    async def versions(self, guild: int) -> Versions:
        async def reading() -> Versions:
            async with self._database.reading() as connection:
                rows = await connection.execute(_VERSIONS, {"guild": guild})
                return {row.owner_id: row.version for row in rows}

        return await self._database.in_time(reading())

    async def of(self, guild: int, owner: int, versions: Versions) -> Pack:
        return (await self._open(guild, owner, versions)).pack

    async def content(
        self, guild: int, lenders: list[int], versions: Versions, *, gm: bool
    ) -> Content:
        lenders = [owner for owner in lenders if owner in versions]
        if not lenders:
            return BUILT_IN
        opened = [await self._open(guild, owner, versions) for owner in lenders]
        key = gm, *((owner, versions[owner]) for owner in lenders)
        if (content := opened[0].contents.get(key)) is None:
            packs = [each.pack if gm else each.pack.for_players() for each in opened]
            content = await asyncio.to_thread(Content, *packs, *BUILT_IN.packs)
            opened[0].contents[key] = content
        return content

    async def write(
        self, guild: int, owner: int, pack: Pack, was: int | None, version: int
    ) -> bool:
        """Returns False, and changes nothing, if it is no longer at the version that it `was`."""
        text = await asyncio.to_thread(library.seal, pack)
        row = {"guild_id": guild, "owner_id": owner}
        values = {"version": version, "document": text, "left_at": None}
        statement: Executable
        if not pack.entries():
            statement = libraries.delete().filter_by(**row, version=was)
        elif was is None:
            statement = (
                self._database.insert(libraries).values(**row, **values).on_conflict_do_nothing()
            )
        else:
            statement = libraries.update().filter_by(**row, version=was).values(**values)
        async with self._database.writing() as connection:
            written = (await connection.execute(statement)).rowcount == 1
        if written:
            self._cache.pop((guild, owner, was or 0))
            self._keep((guild, owner, version), _Opened(pack), len(text))
        return written or (was is None and not pack.entries())

    async def _open(self, guild: int, owner: int, versions: Versions) -> _Opened:
        if owner not in versions:
            return _Opened(NO_PACK)
        if opened := self._cache.get((guild, owner, versions[owner])):
            return opened
        query = select(*libraries.c["version", "document"]).filter_by(
            guild_id=guild, owner_id=owner
        )
        async with self._database.reading() as connection:
            row = (await connection.execute(query)).first()
        if row is None:
            return _Opened(NO_PACK)
        opened = _Opened(await asyncio.to_thread(library.load, row.document))
        self._keep((guild, owner, row.version), opened, len(row.document))
        return opened

    def _keep(self, key: tuple[int, int, int], opened: _Opened, size: int) -> None:
        self._cache.put(key, opened, size)
        if size > _LARGE_BYTES:
            collector.spare_what_is_alive()
