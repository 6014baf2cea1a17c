"""Reading tables and changing them. Changes that wait together share one commit."""

import asyncio
import json
import math
import time
from collections import deque
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Select, bindparam, case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import erasure
from bot.storage.batch import Batch
from bot.storage.cache import TableCache
from bot.storage.database import Busy, Database, deadline
from bot.storage.libraries import Libraries
from bot.storage.records import (
    Change,
    Entry,
    History,
    Loaded,
    Place,
    clipped,
    open_table,
    read_live,
)
from bot.storage.schema import channels, journal
from bot.storage.working import Start, Worked, work
from engine import limits

T = TypeVar("T")

# Enough to spread the cost of a commit, few enough that replies keep flowing.
BATCH_SIZE = 50

_LINK = select(channels.c.linked_to).where(channels.c.id == bindparam("id")).scalar_subquery()
_READ = select(*channels.c["id", "live", "document"]).where(
    channels.c.id == func.coalesce(_LINK, bindparam("id"))
)
# A batch stops taking work after this long, so that one slow table cannot hold the rest in it.
_BATCH_SECONDS = 0.1
_PAGE_ROWS = 26  # one more than a page has lines
_GRACE_SECONDS = 0.6  # after its time to start, for a change to reach its commit


@dataclass
class _Job:
    change: Change[Any]
    start_by: float
    done: asyncio.Future[Any]
    worked: Worked[Any] | None = None  # a heavy table's change, done already
    committing: bool = False
    abandoned: bool = False  # its caller has been told that nothing changed


class _Heavy(Exception):
    def __init__(self, start: Start) -> None:
        self._start = start

    def spent(self) -> Start:
        """Its traceback is a cycle, which would leave a whole table for the collector to find."""
        self.__traceback__ = None
        return self._start


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.libraries = Libraries(database)
        self._cache = TableCache()
        self._slow: Place | None = None
        self._waiting: deque[_Job] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._heavy: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._aside: set[asyncio.Task[Any]] = set()

    async def change(self, change: Change[T]) -> T:
        """Return once the change is on disk. Cancelling the caller does not cancel the write."""
        if change.history is History.FORGET:
            return await self._seen_through(self._forget(change))
        return await self._change(change)

    async def _forget(self, change: Change[T]) -> T:
        result, channel = await self._change(change), change.place.channel
        # A linked channel keeps its own table as well, so erase the user from both.
        for table_id in {await self.table_in(channel), channel}:
            await erasure.erase_in_steps(self.database.writing, table_id, change.actor)
        return result

    async def _change(self, change: Change[T]) -> T:
        start_by = min(deadline(), change.start_by or math.inf)
        try:
            return await self._in_a_batch(change, start_by)
        except _Heavy as heavy:
            table_id = heavy.spent().table_id
        return await self._seen_through(self._work_aside(change, start_by, table_id))

    async def _seen_through(self, working: Coroutine[Any, Any, T]) -> T:
        task = asyncio.create_task(working)
        self._aside.add(task)
        task.add_done_callback(self._aside.discard)
        return await asyncio.shield(task)

    async def _work_aside(self, change: Change[T], start_by: float, table_id: int) -> T:
        """On another thread and outside any transaction, so that other tables play on."""
        async with self._heavy.setdefault(table_id, asyncio.Lock()):
            try:  # afresh, since a change that was ahead of it has been saved by now
                return await self._in_a_batch(change, start_by)
            except _Heavy as heavy:
                worked = await asyncio.to_thread(work, change, heavy.spent(), TableCache())
            return await self._in_a_batch(change, deadline(), worked)

    async def _in_a_batch(
        self, change: Change[T], start_by: float, worked: Worked[T] | None = None
    ) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(change, start_by, done, worked)
        self._waiting.append(job)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_while_waiting())
        if self.database.remote:
            await asyncio.wait([done], timeout=job.start_by + _GRACE_SECONDS - time.perf_counter())
            if not (done.done() or job.committing):
                job.abandoned = done.cancel()
                raise Busy("the database does not answer")
        return await done

    async def read(self, channel: int) -> Loaded:
        async def reading() -> Start:
            async with self.database.reading() as connection:
                return await _stored(connection, _READ, channel)

        return await _opened(await self.database.in_time(reading()))

    async def table_in(self, channel: int) -> int:
        """The id of the table that is played in a channel, without opening it."""

        async def reading() -> int:
            async with self.database.reading() as connection:
                return await connection.scalar(select(_LINK), {"id": channel}) or channel

        return await self.database.in_time(reading())

    async def entries(self, table_id: int) -> list[Entry]:
        columns = journal.c["public", "for_actor", "for_gms", "round", "actor", "seq"]
        query = select(*columns).filter_by(table_id=table_id).order_by(journal.c.seq)
        async with self.database.reading() as connection:
            return [Entry(**row) for row in (await connection.execute(query)).mappings()]

    async def live_of(self, table_id: int, key: str) -> tuple[int, int] | None:
        async with self.database.reading() as connection:
            return read_live(
                await connection.scalar(select(channels.c.live).filter_by(id=table_id))
            ).get(key)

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
        if self._aside:
            await asyncio.wait(self._aside)
        if self._writer:
            await asyncio.wait([self._writer])
        await self.database.close()

    async def page(self, table_id: int, user: int, gm: bool, around: int | None) -> list[Entry]:
        """Enough of the log for a page either way from `around`, or from this user's last action.

        Each entry's `public` is what they may see of it.
        """
        rows = _log_seen_by(table_id, user, gm)
        async with self.database.reading() as connection:
            if around is None:
                own = rows.where(journal.c.actor == user).order_by(journal.c.seq.desc()).limit(1)
                around = getattr((await connection.execute(own)).first(), "seq", 2**62)
            before = rows.where(journal.c.seq < around).order_by(journal.c.seq.desc())
            after = rows.where(journal.c.seq >= around).order_by(journal.c.seq)
            found = [*reversed((await connection.execute(before.limit(2 * _PAGE_ROWS))).all())]
            found += await connection.execute(after.limit(_PAGE_ROWS))
        return _as_entries(found)

    async def log(self, table_id: int, user: int, gm: bool) -> list[Entry]:
        """As `page`, but all of it."""
        rows = _log_seen_by(table_id, user, gm).order_by(journal.c.seq)
        async with self.database.reading() as connection:
            return _as_entries(await connection.execute(rows))

    async def _write_while_waiting(self) -> None:
        while self._waiting:
            jobs: list[_Job] = []
            try:
                async with self.database.writing(self._waiting[0].start_by) as connection:
                    jobs = self._take()
                    outcomes = await self._run(connection, jobs)
            except Exception as error:
                # If the transaction failed before it took a job, fail only the oldest one waiting,
                # and any others that are out of time.
                jobs = jobs or [self._waiting.popleft(), *self._take_the_late()]
                outcomes = [error] * len(jobs)
            for job, outcome in zip(jobs, outcomes, strict=True):
                _finish(job, outcome)

    def _take_the_late(self) -> Iterator[_Job]:
        while self._waiting and self._waiting[0].start_by < time.perf_counter():
            yield self._waiting.popleft()

    def _take(self) -> list[_Job]:
        if slow := self._slow:  # its further commands go behind everyone else's
            self._waiting = deque(sorted(self._waiting, key=lambda job: job.change.place == slow))
            self._slow = None
        jobs: list[_Job] = []
        while self._waiting and len(jobs) < BATCH_SIZE:
            if jobs and self._waiting[0].change.history is History.POP:
                break
            jobs.append(self._waiting.popleft())
        return jobs

    async def _run(self, connection: AsyncConnection, jobs: list[_Job]) -> list[Any]:
        """Jobs that it has no time for are taken out of `jobs`, and wait again."""
        batch = Batch(self.database, connection, self._cache)
        await batch.load([job.change for job in jobs])
        outcomes: list[Any] = []
        began = time.perf_counter()
        for job in jobs:
            started = time.perf_counter()
            try:
                if started > job.start_by:
                    raise Busy("it waited too long to start")
                outcomes.append(self._apply(batch, job))
            except Exception as error:  # one refusal must not spoil the others
                outcomes.append(error)
            if (now := time.perf_counter()) - began > _BATCH_SECONDS:
                self._waiting.extendleft(reversed(jobs[len(outcomes) :]))
                del jobs[len(outcomes) :]
                self._slow = job.change.place if now - started > _BATCH_SECONDS else None
        await batch.save()
        if any(
            j.abandoned and not isinstance(o, Exception)
            for j, o in zip(jobs, outcomes, strict=True)
        ):
            raise Busy("the database did not answer in time")
        for job in jobs:
            job.committing = True
        return outcomes

    def _apply(self, batch: Batch, job: _Job) -> object:
        start = batch.start_of(job.change)
        if job.worked is None and (start.heavy or job.change.heavy):
            raise _Heavy(start)
        if job.worked and job.worked.start._replace(live=start.live) != start:
            raise Busy("the table changed meanwhile")
        return batch.record(job.change, job.worked or work(job.change, start, self._cache))


async def read(connection: AsyncConnection, channel: int, *, locked: bool = False) -> Loaded:
    """The table that is played in a channel, following a link."""
    return await _opened(
        await _stored(connection, _READ.with_for_update() if locked else _READ, channel)
    )


async def _stored(connection: AsyncConnection, query: Select[Any], channel: int) -> Start:
    row = (await connection.execute(query, {"id": channel})).first()
    return Start(row.id, row.document, row.live, None) if row else Start(channel, None, None, None)


async def _opened(stored: Start) -> Loaded:
    text = stored.document
    table = await asyncio.to_thread(open_table, text) if stored.heavy else open_table(text)
    return Loaded(table, stored.table_id, read_live(stored.live), heavy=stored.heavy)


def _log_seen_by(table_id: int, user: int, gm: bool) -> Select[*tuple[Any, ...]]:
    private = journal.c.for_gms if gm else case((journal.c.actor == user, journal.c.for_actor))
    seen = func.substr(func.coalesce(private, journal.c.public), 1, limits.LOG_ROW + 1)
    rows = select(seen, *journal.c["round", "actor", "seq"])
    return rows.filter_by(table_id=table_id).where(seen != "")


def _as_entries(rows: Iterable[Sequence[Any]]) -> list[Entry]:
    return [Entry(clipped(text), round=number, actor=by, seq=seq) for text, number, by, seq in rows]


def _finish(job: _Job, outcome: object) -> None:
    if job.done.cancelled():
        return
    if isinstance(outcome, Exception):
        job.done.set_exception(outcome)
    else:
        job.done.set_result(outcome)
