import contextlib
import sqlite3
from pathlib import Path

from bot.storage import backup, retention
from bot.storage.libraries import Libraries
from bot.storage.restore import restore
from engine.content.builtin import BUILT_IN
from engine.content.pack import KINDS, NO_PACK
from engine.importing import files
from engine.rules import library
from tests.support.packs import EVERY_EXAMPLE

PACK = library.take_in(NO_PACK, files.read(EVERY_EXAMPLE.encode(), BUILT_IN)).library
GUILD, OWNER = 2**60, 2**61


async def stored(store):
    fresh = Libraries(store.database)
    return (await fresh.of(GUILD, OWNER, await fresh.versions(GUILD))).entries()


async def test_a_write_from_a_stale_reading_is_not_made(store):
    write = store.libraries.write
    assert await write(GUILD, OWNER, PACK, None, 1)
    smaller = library.remove(PACK, "Dead Letter").library
    assert not await write(GUILD, OWNER, smaller, None, 2)
    assert not await write(GUILD, OWNER, NO_PACK, 7, 2)
    assert await stored(store) == PACK.entries()


async def test_it_survives_backup_and_restore(store, url, tmp_path):
    await store.libraries.write(GUILD, OWNER, PACK, None, 1)
    await backup.create(url, file := tmp_path / "one.bak")
    await store.libraries.write(GUILD, OWNER, NO_PACK, 1, 2)
    await restore(url, file, tmp_path, replace=False)
    assert await stored(store) == PACK.entries()
    assert {section for section, _ in PACK.entries()} == set(KINDS)


async def test_format_1s_database_gains_libraries(store, url, tmp_path):
    frozen = Path(__file__).parents[1] / "formats" / "1" / "database.sql"
    with contextlib.closing(sqlite3.connect(file := tmp_path / "old.db")) as connection:
        connection.executescript(frozen.read_text(encoding="utf-8"))
    await restore(url, file, tmp_path, replace=True)
    await store.libraries.write(GUILD, OWNER, PACK, None, 1)
    assert (
        await stored(store) == PACK.entries() and len(await retention.servers(store.database)) == 2
    )


async def test_it_goes_with_its_server_unless_the_bot_comes_back(store):
    database, late = store.database, retention.KEPT_SECONDS + 1
    await store.libraries.write(GUILD, OWNER, PACK, None, 1)
    await retention.server_left(database, GUILD, 1)
    await retention.server_seen(database, GUILD, [], 2)
    await retention.erase_expired(database, late)
    assert await stored(store)
    await retention.server_left(database, GUILD, 1)
    await retention.erase_expired(database, late)
    assert not await stored(store)
