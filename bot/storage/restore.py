"""Loading a backup into a database of either kind."""

import tempfile
from pathlib import Path

from sqlalchemy import URL, func, select, text

from bot.errors import SetupError
from bot.storage import backup, database, migrate, schema

_OTHER_SESSIONS = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND usename = current_user AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
)


async def restore(url: URL, file: Path, data_dir: Path, *, replace: bool) -> Path | None:
    """Returns where what it replaced is kept."""
    kept = None
    if not file.is_file():
        raise SetupError(f"There is no backup at {file}.")
    with tempfile.TemporaryDirectory() as folder:
        # An older backup needs migrating, and the original must stay as it is.
        copy = backup.url_of(Path(folder, "backup.db"))
        await _require_backup(file)
        await backup.write(backup.url_of(file), Path(folder, "backup.db"))
        await migrate.migrate(copy, data_dir)
        await migrate.migrate(url, data_dir)
        source, target = database.Database(copy), database.Database(url)
        try:
            async with source.reading() as old, target.writing() as new:
                counts = (
                    select(func.count()).select_from(t) for t in schema.metadata.sorted_tables
                )
                games = any([await new.scalar(count) for count in counts])
                if games and replace:
                    kept = await backup.set_aside(url, data_dir, "replaced")
                elif games:
                    raise SetupError(
                        f"The database at {database.describe(url)} has games in it; "
                        "add --replace to erase them and restore."
                    )
                for table in schema.metadata.sorted_tables:
                    await new.execute(table.delete())
                await backup.copy_rows(schema.metadata, old, new)
        except database.Trouble as error:
            raise migrate.cannot_use(url, error) from error
        finally:
            await source.close()
            await target.close()
    return kept


async def require_idle(url: URL) -> None:
    """A running bot always holds a connection."""
    file = database.sqlite_file(url)
    if file and not file.is_file():
        return
    engine = database.create_engine(url, writes=False)
    try:
        with database.plain_errors():
            async with engine.connect() as connection:
                if file:
                    await connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
                    await connection.exec_driver_sql("BEGIN EXCLUSIVE")
                elif await connection.scalar(text(_OTHER_SESSIONS)):
                    raise database.Busy
    except database.Busy:
        raise SetupError(
            f"The database at {database.describe(url)} is in use, so stop the bot before restoring."
        ) from None
    except database.Unavailable as error:
        raise migrate.cannot_use(url, error) from error
    finally:
        await engine.dispose()


async def _require_backup(file: Path) -> None:
    candidate = database.Database(backup.url_of(file))
    try:
        async with candidate.reading() as connection:
            found = await connection.run_sync(migrate.revision)
    except database.Unavailable:
        found = None
    finally:
        await candidate.close()
    if found is None:
        raise SetupError(f"{file} is not a whole Tokenbag backup.")
