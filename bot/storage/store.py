"""Reading tables and changing them. Changes that wait together share one commit."""

import asyncio
import json
import time
from collections import deque
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.batch import Batch
from bot.storage.database import Busy, Database, deadline
from bot.storage.libraries import Libraries
from bot.storage.records import Change, Entry, History, Loaded, open_table, read_live
from bot.storage.schema import channels, journal

T = TypeVar("T")

# Enough to spread the cost of a commit, few enough that replies keep flowing.
BATCH_SIZE = 50

_LINK = select(channels.c.linked_to).where(channels.c.id == bindparam("id")).scalar_subquery()
_READ = select(*channels.c["id", "live", "document"]).where(
    channels.c.id == func.coalesce(_LINK, bindparam("id"))
)


@dataclass
class _Job:
    change: Change[Any]
    start_by: float
    done: asyncio.Future[Any]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.libraries = Libraries(database)
        self._waiting: deque[_Job] = deque()
        self._writer: asyncio.Task[None] | None = None

    async def change(self, change: Change[T]) -> T:
        """Return once the change is on disk. Cancelling the caller does not cancel the write."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(change, deadline(), done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_while_waiting())
        return await done

    async def read(self, channel: int) -> Loaded:
        async with self.database.reading() as connection:
            return await read(connection, channel)

    async def entries(self, table_id: int) -> list[Entry]:
        columns = journal.c["public", "for_actor", "for_gms", "round", "actor", "seq"]
        query = select(*columns).filter_by(table_id=table_id).order_by(journal.c.seq)
        async with self.database.reading() as connection:
            return [Entry(**row) for row in (await connection.execute(query)).mappings()]

    async def set_live(
        self,
        table_id: int,
        key: str,
        message: tuple[int, int] | None,
        only_if: tuple[int, int] | None = None,
    ) -> tuple[int, int] | None:
        """Keep a message current, or with None stop. Returns the message that had this key."""
        async with self.database.writing() as connection:
            query = select(channels.c.live).filter_by(id=table_id).with_for_update()
            live = read_live(await connection.scalar(query))
            old = live.pop(key, None)
            if only_if in (None, old):
                text = json.dumps(live | {key: message} if message else live)
                await connection.execute(channels.update().filter_by(id=table_id).values(live=text))
            return old

    async def close(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])
        await self.database.close()

    async def _write_while_waiting(self) -> None:
        while self._waiting:
            jobs: list[_Job] = []
            try:
                async with self.database.writing(self._waiting[0].start_by) as connection:
                    jobs = self._take()
                    outcomes = await self._run(connection, jobs)
            except Exception as error:
                # With no jobs taken the transaction never began, and only the oldest is lost.
                jobs = jobs or [self._waiting.popleft()]
                outcomes = [error] * len(jobs)
            for job, outcome in zip(jobs, outcomes, strict=True):
                _finish(job, outcome)

    def _take(self) -> list[_Job]:
        jobs: list[_Job] = []
        while self._waiting and len(jobs) < BATCH_SIZE:
            if jobs and self._waiting[0].change.history in (History.POP, History.FORGET):
                break
            jobs.append(self._waiting.popleft())
        return jobs

    async def _run(self, connection: AsyncConnection, jobs: list[_Job]) -> list[Any]:
        batch = Batch(self.database, connection)
        await batch.load([job.change for job in jobs])
        outcomes: list[Any] = []
        for job in jobs:
            try:
                if time.perf_counter() > job.start_by:
                    raise Busy("it waited too long to start")
                outcomes.append(batch.apply(job.change))
            except Exception as error:  # one refusal must not spoil the others
                outcomes.append(error)
        await batch.save()
        return outcomes


async def read(connection: AsyncConnection, channel: int) -> Loaded:
    """The table that is played in a channel, following a link."""
    row = (await connection.execute(_READ, {"id": channel})).first()
    if row is None:
        return Loaded(open_table(None), channel)
    return Loaded(open_table(row.document), row.id, read_live(row.live))


def _finish(job: _Job, outcome: object) -> None:
    if job.done.cancelled():
        return
    if isinstance(outcome, Exception):
        job.done.set_exception(outcome)
    else:
        job.done.set_result(outcome)
