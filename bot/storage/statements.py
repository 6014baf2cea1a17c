"""The few statements that every command runs.

On SQLite, SQLAlchemy visits the database's thread three or four times for a statement. These are
compiled by it once, and handed to aiosqlite in one visit.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import aiosqlite
from sqlalchemy import Select
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import UpdateBase

Values = Mapping[str, Any]

_DIALECT = sqlite.dialect(paramstyle="named")


async def fetch(
    connection: AsyncConnection, query: Select[Any], values: Values
) -> Sequence[Sequence[Any]]:
    if (driver := await _sqlite(connection)) is None:
        return (await connection.execute(query, values)).all()
    ready = _compiled(query, ()).construct_expanded_state(dict(values))
    return list(await driver.execute_fetchall(ready.statement, ready.parameters))


async def write(connection: AsyncConnection, statement: UpdateBase, rows: Sequence[Values]) -> None:
    """Once for each row. They all have the same keys, and no column takes a default from Python."""
    if (driver := await _sqlite(connection)) is None:
        await connection.execute(statement, rows)
    else:
        await driver.executemany(_compiled(statement, tuple(rows[0])).string, rows)


async def _sqlite(connection: AsyncConnection) -> aiosqlite.Connection | None:
    driver = (await connection.get_raw_connection()).driver_connection
    return driver if isinstance(driver, aiosqlite.Connection) else None


@lru_cache(maxsize=32)
def _compiled(statement: Select[Any] | UpdateBase, keys: tuple[str, ...]) -> SQLCompiler:
    return statement.compile(dialect=_DIALECT, column_keys=list(keys) or None)
