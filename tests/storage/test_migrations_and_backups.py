import asyncio
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from bot.errors import SetupError
from bot.storage import backup, migrate, schema
from bot.storage.database import Database, parse_url
from bot.storage.restore import restore
from bot.storage.store import Store
from tests.support.changes import HERE, clock, tick

NEXT = f"{int(schema.REVISION) + 1:04}"


def with_next_migration(tmp_path, *statements):
    scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "scripts")
    steps = "".join(f"    op.execute({statement!r})\n" for statement in statements)
    header = f"from alembic import op\nrevision, down_revision = {NEXT!r}, {schema.REVISION!r}\n"
    (scripts / "versions" / "next.py").write_text(f"{header}def upgrade():\n{steps}")
    return scripts


async def state(database):
    async with database.reading() as connection:
        names = await connection.run_sync(lambda sync: inspect(sync).get_table_names())
        return await connection.run_sync(migrate.revision), "extra" in names


async def clock_in(file):
    copy = Store(Database(backup.url_of(file)))
    try:
        return await clock(copy), len(await copy.entries(HERE.channel))
    finally:
        await copy.close()


async def test_the_migrations_build_exactly_the_schema_in_use(store):
    assert ScriptDirectory(str(migrate.SCRIPTS)).get_heads() == [schema.REVISION]
    async with store.database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
    assert differences == []


async def test_processes_that_start_together_migrate_once(postgres_url, tmp_path):
    url = parse_url(postgres_url)
    await asyncio.gather(*(migrate.migrate(url, tmp_path) for _ in range(3)))
    database = Database(url)
    assert await state(database) == (schema.REVISION, False)
    await database.close()


async def test_a_backup_comes_before_a_migration_and_the_old_version_then_refuses(
    store, url, tmp_path
):
    await store.change(tick())
    await migrate.migrate(url, tmp_path)
    assert not list(tmp_path.glob("*-schema-*"))
    scripts = with_next_migration(
        tmp_path, "CREATE TABLE extra (id INTEGER)", "DELETE FROM channels"
    )
    await migrate.migrate(url, tmp_path, scripts, NEXT)
    (copy,) = tmp_path.glob(f"*-schema-{schema.REVISION}-*.db")
    assert (await state(store.database), await clock_in(copy)) == ((NEXT, True), (1, 1))
    with pytest.raises(SetupError, match="newer Tokenbag"):
        await migrate.migrate(url, tmp_path)


async def test_a_failed_migration_leaves_no_trace(store, url, tmp_path):
    await store.change(tick())
    steps = "CREATE TABLE extra (id INTEGER)", "DELETE FROM channels", "SELECT * FROM nowhere"
    with pytest.raises(SetupError, match="left as it was"):
        await migrate.migrate(url, tmp_path, with_next_migration(tmp_path, *steps), NEXT)
    assert (await state(store.database), await clock(store)) == ((schema.REVISION, False), 1)


async def test_backups_under_load_are_whole(store, url, tmp_path):
    async def load():
        for _ in range(900):
            await store.change(tick())

    await store.change(tick())
    playing = asyncio.create_task(load())
    for number in range(5):
        await backup.create(url, file := tmp_path / f"{number}.bak")
        ticks, journal_rows = await clock_in(file)
        assert ticks == journal_rows > 0
    playing.cancel()
    with pytest.raises(SetupError, match="exists already"):
        await backup.create(url, file)


async def test_restoring_replaces_only_when_told_to(store, url, tmp_path):
    await store.change(tick())
    await backup.create(url, file := tmp_path / "one.bak")
    await store.change(tick())
    with pytest.raises(SetupError, match="--replace"):
        await restore(url, file, tmp_path, replace=False)
    assert await clock(store) == 2
    await restore(url, file, tmp_path, replace=True)
    assert await store.change(tick()) == 2


@pytest.mark.parametrize("content", [b"", b"not a database at all" * 99], ids=["empty", "text"])
async def test_a_wrong_file_is_not_restored(store, url, tmp_path, content):
    await store.change(tick())
    (file := tmp_path / "wrong.bak").write_bytes(content)
    with pytest.raises(SetupError, match="not a whole Tokenbag backup"):
        await restore(url, file, tmp_path, replace=True)
    assert await clock(store) == 1


async def test_a_backup_moves_games_from_sqlite_to_postgres(postgres_url, tmp_path):
    await migrate.migrate(old_url := backup.url_of(tmp_path / "old.db"), tmp_path)
    old, new = Store(Database(old_url)), Store(Database(parse_url(postgres_url)))
    await old.change(tick())
    await backup.create(old_url, tmp_path / "move.bak")
    await restore(new.database.url, tmp_path / "move.bak", tmp_path, replace=False)
    assert await new.change(tick()) == 2
    async with new.database.reading() as connection:
        assert await connection.scalar(text("SELECT count(*) FROM snapshots")) == 2
    await old.close()
    await new.close()


async def test_postgres_urls_as_hosts_write_them(postgres_url):
    query = "?sslmode=disable&channel_binding=require&connect_timeout=9&application_name=dice"
    database = Database(parse_url(postgres_url + query))
    async with database.reading() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "dice"
    await database.close()


async def test_a_backup_takes_our_tables_and_needs_them(postgres_url, tmp_path):
    database = Database(url := parse_url(postgres_url))
    async with database.writing() as connection:
        await connection.execute(text("CREATE TABLE extra (id serial, tags text[])"))
    with pytest.raises(SetupError, match="no Tokenbag tables"):
        await backup.create(url, file := tmp_path / "one.bak")
    assert not file.exists()
    await migrate.migrate(url, tmp_path)
    await backup.create(url, file)
    copy = Database(backup.url_of(file))
    assert await state(copy) == (schema.REVISION, False)
    await asyncio.gather(database.close(), copy.close())
