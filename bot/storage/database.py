"""Connections and transactions, set up so that no update is lost."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, Table, event, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import SetupError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

# Discord waits 3 s. A change that began later than this might be saved but never shown.
START_WITHIN_SECONDS = 2.0

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "journal_size_limit=16777216",
    "wal_autocheckpoint=4000",  # pages, within that limit. Busy tables rewrite the same ones
    "cache_size=-512",  # KiB. The system caches the file too, and busy tables are cached above
    "secure_delete=ON",
    "foreign_keys=OFF",  # with them on, Alembic's table rebuilds delete child rows
)
_PREPARED_STATEMENTS = 20  # each size of batch has its own, and many kept would fragment the heap
_LOCKED_IN_POSTGRES = ("55P03", "40P01")
T = TypeVar("T")
_FOR_SQLALCHEMY = ("host", "port", "ssl", "user", "password", "prepared_statement_cache_size")
# libpq's, which asyncpg lacks. It would send them to the server as settings.
_NOT_IN_ASYNCPG = (
    "channel_binding",
    "connect_timeout",
    "keepalives",
    "gssencmode",
    "sslsni",
    "pgbouncer",
)
_STATEMENT_SECONDS = 60


class Trouble(Exception):
    """The work was not applied, through no fault of its own."""


class Busy(Trouble):
    """The work could not start in time, and was not applied."""


class Unavailable(Trouble):
    """The database failed, and the work was rolled back."""


def parse_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise SetupError(
            "DATABASE_URL must look like sqlite:///game.db or postgresql://user:password@host/name."
        ) from None
    if url.get_backend_name() != "sqlite":
        return url
    if url.database in (None, "", ":memory:"):
        raise SetupError("DATABASE_URL must name a file, such as sqlite:///game.db.")
    return url.set(database=str(Path(url.database or "").expanduser().absolute()))


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def create_engine(url: URL, *, writes: bool, lock_wait: float = 0.1) -> AsyncEngine:
    """An engine with one connection. A writer's transactions take SQLite's lock as they begin."""
    options: dict[str, Any] = {"pool_size": 1, "max_overflow": 0, "hide_parameters": True}
    if not sqlite_file(url):
        return _postgres_engine(url, max(lock_wait, 1.0), options)
    arguments = {"timeout": lock_wait, "cached_statements": _PREPARED_STATEMENTS}
    engine = create_async_engine(url, connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # Left to itself the driver begins at the first write, after the read it depends on.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in _PRAGMAS if writes else ():
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            adapted: Any = connection.connection.dbapi_connection
            adapted.run_async(lambda driver: driver.execute_fetchall("BEGIN IMMEDIATE"))

    return engine


def _postgres_engine(url: URL, lock_wait: float, options: dict[str, Any]) -> AsyncEngine:
    """Hosting services write their URLs for libpq, and asyncpg reads most of that in a DSN."""
    given = {
        name: values[-1]
        for name, values in url.normalized_query.items()
        if name not in _FOR_SQLALCHEMY
    }
    timeout = given.get("connect_timeout", "")
    arguments: dict[str, Any] = {
        "dsn": "postgresql://?"
        + urlencode({k: v for k, v in given.items() if not k.startswith(_NOT_IN_ASYNCPG)}),
        "timeout": (timeout.isdecimal() and int(timeout)) or 5,
        "command_timeout": _STATEMENT_SECONDS,
        "server_settings": {"lock_timeout": f"{lock_wait * 1000:.0f}"},
    }
    try:
        return create_async_engine(
            url.difference_update_query(given),
            connect_args=arguments,
            pool_pre_ping=True,
            **options,
        )
    except ImportError:
        raise SetupError(
            "PostgreSQL needs Tokenbag's postgres extra: run pip install '.[postgres]' in a clone."
        ) from None


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        locked = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        if locked or getattr(cause, "sqlstate", None) in _LOCKED_IN_POSTGRES:
            raise Busy("the database is locked") from error
        raise Unavailable(str(cause)) from error
    except (SQLAlchemyError, OSError) as error:
        raise Unavailable(str(error) or type(error).__name__) from error
    except Exception as error:  # SQLAlchemy does not wrap what asyncpg raises while connecting
        if type(error).__module__.startswith("asyncpg"):
            raise Unavailable(str(error)) from error
        raise


async def touch(connection: AsyncConnection) -> None:
    """A write that changes nothing. SQLite skips an update to the same value, so there are two."""
    for value in ("version_num || '.'", "rtrim(version_num, '.')"):
        await connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = {value}")


def deadline() -> float:
    return time.perf_counter() + START_WITHIN_SECONDS


class Database:
    """One connection writes and one reads, so looking never waits for a change."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.remote = sqlite_file(url) is None  # a server, unlike a file, can stop answering
        self._users, self._released = 0, asyncio.Event()
        self._upserts: dict[Table, sqlite.Insert | postgresql.Insert] = {}
        self._writer = create_engine(url, writes=True)
        self._reader = create_engine(url, writes=False, lock_wait=START_WITHIN_SECONDS)

    def insert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """An INSERT that can say what to do on a conflict."""
        if not self.remote:
            return sqlite.insert(table)
        from sqlalchemy.dialects import postgresql  # large, and most bots never need it

        return postgresql.insert(table)

    def upsert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """An INSERT that replaces the row with its key. It is made once, so it is compiled once."""
        if table not in self._upserts:
            insert, key = self.insert(table), table.primary_key.columns
            newer = {each.name: each for each in insert.excluded if each.name not in key}
            self._upserts[table] = insert.on_conflict_do_update(index_elements=key, set_=newer)
        return self._upserts[table]

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with self._in_use(), plain_errors():
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self, start_by: float | None = None) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on leaving."""
        start_by = start_by or deadline()
        while True:
            begun = False
            try:
                with self._in_use(), plain_errors():
                    async with self._writer.begin() as connection:
                        begun = True
                        yield connection
                return
            except Busy:
                if begun or time.perf_counter() >= start_by:
                    raise

    async def in_time(self, reading: Coroutine[Any, Any, T]) -> T:
        """Cancel work that the server does not answer, without waiting for it to stop."""
        if not self.remote:
            return await reading
        task = asyncio.create_task(reading)
        if (await asyncio.wait([task], timeout=START_WITHIN_SECONDS))[1]:
            task.cancel()
            raise Busy("the database does not answer")
        return task.result()

    async def flush(self) -> None:
        """Empty SQLite's write-ahead log, where what has been erased would linger."""
        if not self.remote:
            async with self.reading() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def probe(self) -> None:
        """Raise unless a change could be saved now."""
        file = sqlite_file(self.url)
        if file and not file.exists():  # SQLite would go on writing to the unlinked file
            raise Unavailable("its file is gone")
        async with self.writing() as connection:
            await touch(connection)

    async def idle(self) -> None:
        """Wait for this before cancelling a task: cut off mid-statement, aiosqlite can hang."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(START_WITHIN_SECONDS + 1):
                while self._users:
                    self._released.clear()
                    await self._released.wait()

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            self._released.set()

    async def close(self) -> None:
        await self.idle()
        await self._reader.dispose()
        await self._writer.dispose()
