"""The bot's imports: one for each person, and none in the way of play.

A large file is read in a process of its own, since a thread would keep the others waiting through
each parse and collection. A short one is read on a thread, in less time than a process starts.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import TypeVar

from engine import limits
from engine.errors import RuleError

T = TypeVar("T")
SHORT_BYTES = 20_000


class Stopped(RuleError):
    def __init__(self) -> None:
        super().__init__("I am restarting, so nothing was imported. Try again shortly.")


class Imports:
    def __init__(self) -> None:
        self.seconds: float = limits.IMPORT_SECONDS
        self._people: set[int] = set()
        self._short, self._long = asyncio.Lock(), asyncio.Lock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._closed = False

    @contextlib.contextmanager
    def place_for(self, person: int) -> Iterator[None]:
        if person in self._people:
            raise RuleError("Your last import is still running. Try this one when it has answered.")
        if len(self._people) >= limits.IMPORTS:
            raise RuleError("Too many imports are waiting. Try again in a minute.")
        self._people.add(person)
        try:
            yield
        finally:
            self._people.remove(person)

    @contextlib.asynccontextmanager
    async def turn(self, size: int, on_wait: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Large files take turns, from their download on, so only one is ever in memory."""
        if size > SHORT_BYTES and self._long.locked():
            await on_wait()
        async with self._long if size > SHORT_BYTES else contextlib.nullcontext():
            self._require_open()
            yield

    async def read(self, job: Callable[[], T], size: int) -> T:
        """Within a turn. `job` reads `size` bytes, and it and its result must pickle."""
        async with self._short if size <= SHORT_BYTES else contextlib.nullcontext():
            self._require_open()
            return await (asyncio.to_thread(job) if size <= SHORT_BYTES else self._apart(job))

    def close(self) -> None:
        self._closed = True
        if self._worker:
            self._worker.kill()

    def _require_open(self) -> None:
        if self._closed:
            raise Stopped

    async def _apart(self, job: Callable[[], T]) -> T:
        self._worker = worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.importing.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        try:
            return await asyncio.wait_for(asyncio.to_thread(_exchange, worker, job), self.seconds)
        except TimeoutError:
            raise RuleError("That took too long to read, so nothing changed. Split it.") from None
        except (EOFError, OSError, pickle.UnpicklingError):
            self._require_open()
            raise
        finally:
            worker.kill()
            self._worker = None


def _exchange(worker: "subprocess.Popen[bytes]", job: Callable[[], T]) -> T:
    """Pickle works through a pipe 64 KB at a time, and other threads run in between."""
    assert worker.stdin and worker.stdout
    with worker:
        pickle.dump(job, worker.stdin)
        worker.stdin.flush()
        outcome: T | RuleError = pickle.load(worker.stdout)
    if isinstance(outcome, RuleError):
        raise outcome
    return outcome
