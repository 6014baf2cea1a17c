"""Loading a backup into a database of either kind."""

import tempfile
from pathlib import Path

from sqlalchemy import URL, func, select

from bot.errors import SetupError
from bot.storage import backup, database, migrate, schema


async def restore(url: URL, file: Path, data_dir: Path, *, replace: bool) -> None:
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
                if any([await new.scalar(count) for count in counts]) and not replace:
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
