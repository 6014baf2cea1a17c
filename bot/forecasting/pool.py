"""One forecast's worker processes. They last as long as it does, so none outlives a fault."""

import multiprocessing
import os
import secrets
import threading
from collections.abc import Iterator
from concurrent import futures
from dataclasses import dataclass
from itertools import islice
from typing import Self, get_args

from bot.forecasting import worker
from engine import limits
from engine.errors import RuleError
from engine.forecast.scenario import Scenario
from engine.forecast.tally import Tally
from engine.state.encounter import MethodName

# The numbered list has the bag's odds.
COMPARED: tuple[MethodName, ...] = tuple(name for name in get_args(MethodName) if name != "list")
_BATCH_WORK = 2500  # fights in a batch, times the square of their size
_HUNG_AFTER_SECONDS = 30.0


class Stopped(RuleError):
    def __init__(self) -> None:
        super().__init__("The forecast stopped before it was done. Nothing changed, so try again.")


@dataclass(frozen=True)
class Forecast:
    scenario: Scenario
    seed: int
    tallies: dict[MethodName, Tally]  # the scenario's own method first

    @property
    def tally(self) -> Tally:
        return self.tallies[self.scenario.method]


class Forecaster:
    def __init__(
        self,
        scenario: Scenario,
        *,
        compare: bool = False,
        runs: int,
        seed: int | None = None,
        jobs: int | None = None,
    ) -> None:
        self._runs = limits.within("Runs", runs, 1, limits.MOST_FORECAST_RUNS)
        self._jobs = limits.within("Jobs", cores() if jobs is None else jobs, 1, limits.JOBS)
        self._scenario, self._seed = scenario, secrets.randbits(32) if seed is None else seed
        self._methods = list(dict.fromkeys((scenario.method, *(COMPARED if compare else ()))))
        self._starting, self._stopped = threading.Lock(), False  # a batch may start a worker
        # Forking would copy the bot's threads and sockets.
        self._pool = futures.ProcessPoolExecutor(
            self._jobs, multiprocessing.get_context("spawn"), worker.start, (scenario,)
        )

    @property
    def fights(self) -> int:
        return self._runs * len(self._methods)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """At once, from any thread. Python 3.14 has `kill_workers` for this."""
        with self._starting:
            workers, self._stopped = list((self._pool._processes or {}).values()), True
            self._pool.shutdown(wait=False, cancel_futures=True)
        for process in workers:
            process.kill()

    def sharpening(self) -> Iterator[Forecast]:
        """The forecast so far, after each batch once every method has had one."""
        tallies = {method: Tally() for method in self._methods}
        batches, playing = self._batches(), dict[futures.Future[Tally], MethodName]()
        try:
            while True:
                for method, fights in islice(batches, 2 * self._jobs - len(playing)):
                    playing[self._submit(method, fights)] = method
                if not playing:
                    return
                done, _ = futures.wait(playing, _HUNG_AFTER_SECONDS, futures.FIRST_COMPLETED)
                if not done:
                    raise Stopped
                for batch in done:
                    tallies[playing.pop(batch)] += batch.result()
                if all(tally.runs for tally in tallies.values()):
                    yield Forecast(self._scenario, self._seed, dict(tallies))
        except (futures.BrokenExecutor, futures.CancelledError):
            raise Stopped from None

    def _submit(self, method: MethodName, fights: range) -> futures.Future[Tally]:
        with self._starting:
            if self._stopped:
                raise Stopped
            return self._pool.submit(worker.play, method, self._seed, fights)

    def _batches(self) -> Iterator[tuple[MethodName, range]]:
        size = max(_BATCH_WORK // self._scenario.size**2 // len(self._methods), 1)
        for first in range(0, self._runs, size):
            for method in self._methods:
                yield method, range(first, min(first + size, self._runs))


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, limits.JOBS)
