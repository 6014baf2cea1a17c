"""Copying a database while it is in use. A backup is always a SQLite file."""

import time
from pathlib import Path

from sqlalchemy import URL, MetaData, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import SetupError
from bot.storage import database, schema

_ROWS_AT_ONCE = 500


def url_of(file: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(file.absolute()))


async def create(url: URL, file: Path) -> None:
    """A backup on request, which overwrites nothing."""
    source = database.sqlite_file(url)
    if source and not source.is_file():
        raise SetupError(f"There is no database at {source} to back up: check DATABASE_URL.")
    if file.exists():
        raise SetupError(f"{file} exists already, so choose another name for the backup.")
    await write(url, file)


async def set_aside(url: URL, data_dir: Path, why: str) -> Path:
    """A backup beside the database, before something changes all of it."""
    file = database.sqlite_file(url) or data_dir / "postgresql.db"
    file.parent.mkdir(parents=True, exist_ok=True)
    copy = file.with_name(f"{file.stem}-{why}-{time.strftime('%Y%m%d-%H%M%S')}.db")
    await write(url, copy)
    return copy


async def write(url: URL, file: Path) -> None:
    """Write a consistent copy. `file` appears only once it is whole."""
    partial = file.with_name(f"{file.name}.partial")
    engine = database.create_engine(url, writes=False, lock_wait=30)
    try:
        with database.plain_errors():
            partial.unlink(missing_ok=True)
            partial.touch(mode=0o600)
            async with engine.connect() as source:
                if not database.sqlite_file(url):
                    await source.execution_options(isolation_level="REPEATABLE READ")
                if not await source.run_sync(lambda sync: inspect(sync).has_table("channels")):
                    raise database.Unavailable("it has no Tokenbag tables; check DATABASE_URL")
                if database.sqlite_file(url):
                    await source.execute(text("VACUUM INTO :file"), {"file": str(partial)})
                else:
                    await _copy_from_postgres(source, partial)
            partial.replace(file)
    except database.Trouble as error:
        if partial.exists():
            partial.unlink()
        raise SetupError(f"Cannot write a backup to {file} ({error}).") from error
    finally:
        await engine.dispose()


async def copy_rows(tables: MetaData, source: AsyncConnection, target: AsyncConnection) -> None:
    for table in tables.sorted_tables:
        async with source.stream(table.select()) as rows:
            async for some in rows.mappings().partitions(_ROWS_AT_ONCE):
                await target.execute(table.insert(), [dict(row) for row in some])


async def _copy_from_postgres(source: AsyncConnection, file: Path) -> None:
    # Reflected, because before a migration the schema is an older one.
    tables = MetaData()
    ours = {*schema.metadata.tables, "alembic_version"}
    await source.run_sync(lambda sync: tables.reflect(sync, only=lambda name, _: name in ours))
    for table in tables.tables.values():
        for column in table.columns:
            column.type = column.type.as_generic()
            if (default := getattr(column.server_default, "arg", None)) is not None:
                default.text = default.text.partition("::")[0]
    engine = database.create_engine(url_of(file), writes=False)
    try:
        async with engine.begin() as target:
            await target.exec_driver_sql("BEGIN")
            await target.run_sync(tables.create_all)
            await copy_rows(tables, source, target)
    finally:
        await engine.dispose()
