"""Firing nudges and deadlines. One task sleeps until the soonest, so idle tables cost nothing."""

import asyncio
import logging
import math
import secrets
from collections.abc import Awaitable, Callable

import discord

from bot.delivery import ToChannel
from bot.requests import Request, Responder
from bot.storage import timers
from bot.storage.database import Trouble
from bot.storage.store import Store
from bot.storage.timers import Due
from engine.context import NOBODY
from engine.rules.post import NothingDue

log = logging.getLogger(__name__)
_AT_ONCE = 10
_RETRY_SECONDS = 15
_LONGEST_SLEEP = 3600  # the wall clock may jump, as when a laptop wakes
_PATIENCE_SECONDS = 3


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Timers:
    """Fires nudges and deadlines. The move rechecks under the table's lock, so each fires once."""

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        tick: Callable[[Request, Responder], Awaitable[None]],
        offline: Callable[[], bool],
    ) -> None:
        self._client, self._database = client, store.database
        self._tick, self._offline = tick, offline
        self._next = math.inf
        self._sleeper: asyncio.Task[None] | None = None
        self._firing: asyncio.Task[None] | None = None
        self._closed = False

    def expect(self, due: float) -> None:
        """Look at the database no later than this."""
        if due < self._next and not self._closed:
            if self._sleeper:
                self._sleeper.cancel()
            self._next, self._sleeper = due, asyncio.create_task(self._sleep(due))

    async def close(self) -> None:
        self._closed = True
        if self._sleeper:
            self._sleeper.cancel()
        if self._firing:
            await asyncio.wait([self._firing], timeout=_PATIENCE_SECONDS)
            self._firing.cancel()

    async def _sleep(self, due: float) -> None:
        await asyncio.sleep(min(max(due - _now(), 0), _LONGEST_SLEEP))
        if self._firing:
            await asyncio.wait([self._firing])
        self._next, self._sleeper = math.inf, None
        self._firing = asyncio.create_task(self._fire_what_is_due())

    async def _fire_what_is_due(self) -> None:
        if self._offline():  # nobody can play, so nobody is late
            self.expect(_now() + _RETRY_SECONDS)
            return
        ours = getattr(self._client, "shard_ids", None)
        shards = (self._client.shard_count or 1, ours) if ours else None
        try:
            coming = await timers.soonest(self._database, shards, _AT_ONCE)
            ripe = [due for due in coming if due.at <= _now()]
            for outcome in await asyncio.gather(*map(self._fire, ripe), return_exceptions=True):
                if outcome:
                    raise outcome
        except Trouble as error:
            log.warning("Timers are put off for %s seconds: %s", _RETRY_SECONDS, error)
            self.expect(_now() + _RETRY_SECONDS)
        else:
            self.expect(coming[0].at if coming else math.inf)

    async def _fire(self, due: Due) -> None:
        key = -secrets.randbits(62)  # no interaction's id is negative
        request = Request(due.place, NOBODY, key, _now(), bare=True)
        try:
            await self._tick(request, ToChannel(self._client, due.place.channel))
        except Trouble:
            raise
        except Exception as error:
            if not isinstance(error, NothingDue):
                log.exception("The timer of table %s failed", due.table_id)
            await timers.drop(self._database, due)
