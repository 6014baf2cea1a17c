"""The bot's forecasts: one for each table, a few at once, and none for long."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, Iterator
from typing import TYPE_CHECKING

from engine import limits
from engine.errors import RuleError

if TYPE_CHECKING:
    from bot.forecasting.pool import Forecast, Forecaster
    from engine.forecast.scenario import Scenario

_AT_ONCE, _MOST_JOBS = 2, 2


class Forecasts:
    def __init__(self) -> None:
        self.seconds = limits.FORECAST_SECONDS
        self._tables: set[int] = set()
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._running: set[Forecaster] = set()
        self._closed = False

    @property
    def busy(self) -> bool:
        return self._turns.locked()

    @contextlib.contextmanager
    def place_for(self, table: int) -> Iterator[None]:
        if table in self._tables:
            raise RuleError("This table's last forecast is still running.")
        if len(self._tables) >= limits.FORECASTS:
            raise RuleError("Too many forecasts are waiting. Try again in a minute.")
        self._tables.add(table)
        try:
            yield
        finally:
            self._tables.remove(table)

    async def sharpening(
        self, scenario: "Scenario", *, compare: bool
    ) -> AsyncGenerator["Forecast", None]:
        """It ends with fewer fights if it runs out of time."""
        from bot.forecasting import pool  # most bots never need multiprocessing

        async with self._turns:
            if self._closed:
                raise pool.Stopped
            jobs, until = (
                min(max(pool.cores() // 2, 1), _MOST_JOBS),
                time.perf_counter() + self.seconds,
            )
            with pool.Forecaster(
                scenario, compare=compare, runs=limits.FORECAST_RUNS, jobs=jobs
            ) as forecaster:
                self._running.add(forecaster)
                steps = forecaster.sharpening()
                try:
                    while forecast := await asyncio.to_thread(next, steps, None):
                        yield forecast
                        if time.perf_counter() > until:
                            return
                finally:
                    self._running.remove(forecaster)

    def close(self) -> None:
        self._closed = True
        for forecaster in self._running:
            forecaster.stop()
