"""Firing nudges and deadlines. One task sleeps until the soonest, so idle tables cost nothing."""

import asyncio
import logging
import math
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.cards.post import BROKEN
from bot.delivery import SEND_ERRORS, ToChannel, ToInteraction
from bot.layout.card import Card, Reply, line
from bot.reach import Reach
from bot.requests import Request, Responder
from bot.storage import retention, timers
from bot.storage.database import Trouble
from bot.storage.records import DamagedTable, Place
from bot.storage.store import Store
from bot.storage.timers import Due
from engine.context import NOBODY
from engine.events.base import Event
from engine.events.post import Timed
from engine.play import Move
from engine.rules import post
from engine.state.document import NewerFormat
from engine.values import value

log = logging.getLogger(__name__)
_AT_ONCE = 10
_SLOW_SECONDS = 1  # after this, a table that is still posting holds up no other
_RETRY_SECONDS = 15
_LONGEST_SLEEP = 3600  # the wall clock may jump, as when a laptop wakes
_PATIENCE_SECONDS = 3


def _now() -> float:
    return discord.utils.utcnow().timestamp()


@value
class Errand(Request):
    """A request that nobody made, with its move."""

    move: Move = field(kw_only=True)


@dataclass
class _Watched:
    to: ToChannel
    failed: bool = False

    async def deliver(self, reply: Reply, *, saved: bool) -> int | None:
        shown = await self.to.deliver(reply, saved=saved)
        self.failed |= reply.public is not None and shown is None
        return shown


class Timers:
    """Fires nudges and deadlines. The move rechecks under the table's lock, so each fires once."""

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        tick: Callable[[Errand, Responder], Awaitable[None]],
        offline: Callable[[], bool],
    ) -> None:
        self._client, self._store, self._database = client, store, store.database
        self._tick, self._offline = tick, offline
        self.reach = Reach(client, lambda: self.expect(0), self._try_again)
        self._next = math.inf
        self._not_before = 0.0
        self._sleeper: asyncio.Task[None] | None = None
        self._looking: asyncio.Task[None] | None = None
        self._firing: dict[int, asyncio.Task[None]] = {}  # by table
        self._closed = False

    def expect(self, due: float) -> None:
        """Look at the database no later than this."""
        if due < self._next and not self._closed:
            if self._sleeper:
                self._sleeper.cancel()
            self._next, self._sleeper = due, asyncio.create_task(self._sleep(due))

    async def see_it_shown(
        self,
        table_id: int,
        place: Place,
        responder: ToInteraction,
        card: Card | None,
        events: Sequence[Event],
    ) -> None:
        """After a command: no clock may run for people who were not shown what it waits on."""
        await responder.warn_if_barred("Nudges and deadlines cannot be posted here.")
        if card is None or not any(isinstance(event, Timed) for event in events):
            return
        if responder.failed_to_post:
            await self._adjust(place, post.stop)
        elif set(card.pings) - {responder.interaction.user.id}:
            try:
                theirs = await timers.place_of(self._database, table_id)
            except Trouble as error:
                log.warning("Could not find where table %s plays: %s", table_id, error)
                return
            if theirs and theirs.channel != place.channel:  # the GM's own channel, perhaps
                await self._post(theirs, card)

    async def restart(self, place: Place) -> None:
        """Nobody has been able to play at this table, so its clocks start again."""
        await self._adjust(place, post.restart)

    async def close(self) -> None:
        self._closed = True
        if self._sleeper:
            self._sleeper.cancel()
        if tasks := [*filter(None, [self._looking]), *self._firing.values()]:
            await asyncio.wait(tasks, timeout=_PATIENCE_SECONDS)
        for task in tasks:
            task.cancel()

    async def _sleep(self, due: float) -> None:
        await asyncio.sleep(min(max(max(due, self._not_before) - _now(), 0), _LONGEST_SLEEP))
        if self._looking:
            await asyncio.wait([self._looking])
        self._next, self._sleeper = math.inf, None
        self._looking = asyncio.create_task(self._fire_what_is_due())

    async def _fire_what_is_due(self) -> None:
        """Whatever is left out here calls `expect` when it is back."""
        if self._offline() or _now() < self._not_before:
            self.expect(max(self._not_before, _now() + _SLOW_SECONDS))
            return
        try:
            coming = await timers.soonest(
                self._database,
                self.reach.shards,
                _AT_ONCE,
                but_servers=[*self.reach.unavailable],
                but_tables=[*self._firing],
            )
        except Trouble as error:
            self._put_off(error)
            return
        ripe = [due for due in coming if due.at <= _now() and not self._closed]
        tasks = {due.table_id: asyncio.create_task(self._fire(due)) for due in ripe}
        self._firing |= tasks
        if tasks:
            await asyncio.wait(tasks.values(), timeout=_SLOW_SECONDS)
        self.expect(coming[0].at if coming else math.inf)

    async def _fire(self, due: Due) -> None:
        try:
            await self._do_what_is_due(due)
        except Trouble as error:
            self._put_off(error)
        except Exception:
            log.exception("The timer of table %s failed", due.table_id)
            await self._give_up(due)
        finally:
            del self._firing[due.table_id]
            self.expect(0)

    async def _is_open(self, place: Place) -> bool:
        """If it is not, the timer is no longer due there."""
        try:
            if not await self.reach.is_locked(place):
                return True
        except discord.NotFound:  # deleted while the bot was off
            await retention.channel_deleted(self._database, place.channel, int(_now()))
            return False
        except SEND_ERRORS as error:
            log.warning("Could not look at thread %s: %s", place.channel, type(error).__name__)
        await self._make(place, post.stop)
        return False

    async def _do_what_is_due(self, due: Due) -> None:
        tick = partial(post.tick, outages=self.reach.outages_at(due.place))
        try:
            if await self._is_open(due.place) and not await self._make(due.place, tick):
                await self._make(due.place, post.stop)
        except post.NothingDue:
            await timers.drop(self._database, due)

    async def _give_up(self, due: Due) -> None:
        """The table's next change sets its timer again."""
        try:
            await timers.drop(self._database, due)
        except Trouble as error:
            self._put_off(error)
            return
        await self._adjust(due.place, post.pause)
        await self._post(due.place, line(BROKEN))

    async def _try_again(self, place: Place) -> None:
        """This thread is open, so a table that stopped in it need not wait for its next try."""
        try:
            loaded = await self._store.read(place.channel)
            if loaded.table.post and loaded.table.post.stopped:
                await timers.bring_forward(self._database, loaded.table_id, int(_now()))
                self.expect(0)
        except (Trouble, DamagedTable, NewerFormat) as error:
            log.warning("Could not look at the table in thread %s: %s", place.channel, error)

    async def _post(self, place: Place, card: Card) -> None:
        if not await ToChannel(self._client, place.channel).deliver(Reply(card), saved=True):
            await self._adjust(place, post.stop)

    async def _adjust(self, place: Place, move: Move) -> None:
        """Never raises: it follows something that has been saved."""
        try:
            if not await self._make(place, move):
                await self._make(place, post.stop)
        except post.NothingDue:
            pass
        except Exception as error:
            log.warning("Could not set the clocks in channel %s: %r", place.channel, error)

    async def _make(self, place: Place, move: Move) -> bool:
        """Returns whether all that it had to show was shown."""
        key = -secrets.randbits(62)  # no interaction's id is negative
        responder = _Watched(ToChannel(self._client, place.channel))
        await self._tick(Errand(place, NOBODY, key, _now(), bare=True, move=move), responder)
        return not responder.failed

    def _put_off(self, error: Exception) -> None:
        log.warning("Timers are put off for %s seconds: %s", _RETRY_SECONDS, error)
        self._not_before = _now() + _RETRY_SECONDS
        self.expect(self._not_before)
