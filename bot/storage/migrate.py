"""Bringing a database up to this version's schema."""

import logging
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text

from bot.errors import SetupError
from bot.storage import backup, database, schema

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the scripts inside the package; a checkout has them beside it.
_INSTALLED = _PACKAGE / "_migrations"
SCRIPTS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "migrations"
_LOCK_WAIT_SECONDS = 30
_ADVISORY_LOCK = 0x746F6B656E626167


async def migrate(
    url: URL, data_dir: Path, scripts: Path = SCRIPTS, target: str = schema.REVISION
) -> None:
    """Migrate in one transaction, after a backup. On any failure the database is as it was."""
    engine = database.create_engine(url, writes=True, lock_wait=_LOCK_WAIT_SECONDS)
    try:
        with database.plain_errors():
            if file := database.sqlite_file(url):
                file.parent.mkdir(parents=True, exist_ok=True)
            async with engine.begin() as connection:
                if not file:  # shards may start together
                    await connection.execute(
                        text(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
                    )
                found = await connection.run_sync(revision)
                require_known(found, target)
                if found != target:
                    if found:
                        copy = await backup.set_aside(url, data_dir, f"schema-{found}")
                        log.info("Backed up the database to %s before migrating", copy)
                    await connection.run_sync(_upgrade, scripts, target)
                # Opening a read-only database succeeds. Find out now, not at the first command.
                await database.touch(connection)
    except database.Trouble as error:
        raise cannot_use(url, error) from error
    finally:
        await engine.dispose()


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def require_known(found: str | None, target: str = schema.REVISION) -> None:
    if found and not (found.isdecimal() and int(found) <= int(target)):
        raise SetupError(
            f"The database is from a newer Tokenbag (schema {found}; this one knows {target}), "
            "so upgrade the bot or restore an older backup."
        )


def cannot_use(url: URL, error: Exception) -> SetupError:
    advice = (
        "check that the file and its folder are writable by the bot's user "
        "(in Docker, use a named volume or give the folder to user 10001)"
        if database.sqlite_file(url)
        else "check DATABASE_URL and that the server is running"
    )
    return SetupError(f"Cannot use the database at {database.describe(url)} ({error}): {advice}.")


def _upgrade(connection: Connection, scripts: Path, target: str) -> None:
    # Imported here because it is large, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    try:
        command.upgrade(config, target)
    except Exception as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise SetupError(
            f"Migrating the database failed ({cause}), so it has been left as it was."
        ) from error
