"""Messages that are kept current: the pinned board, and who has still to roll for a horror."""

import asyncio
import contextlib
import logging
from typing import Any

import discord

from bot.cards import compose, message
from bot.cards.sanity import HORROR, roll_call_card
from bot.cards.status import status_card
from bot.delivery import SEND_ERRORS
from bot.layout.card import Card
from bot.recent import Recent
from bot.storage.database import Trouble
from bot.storage.records import Loaded
from bot.storage.store import Store
from engine.events.sanity import call_of
from engine.state.table import Table
from engine.views import status

log = logging.getLogger(__name__)

BOARD = "board"
PAUSE_SECONDS = 1.0


def board_card(table: Table) -> Card:
    return status_card(status.status(table), compose.setting(table), pinned=True)


class LiveMessages:
    """Edits happen in the background, so they can neither fail nor delay a command."""

    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._stale: set[int] = set()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._shown: Recent[int, int] = Recent(1000)  # a digest of each message's last edit

    def touch(self, table_id: int) -> None:
        self._stale.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._keep_up(table_id))

    async def keep(
        self, table_id: int, key: str, channel: int, message_id: int, shown: Card
    ) -> bool:
        """Never raises for the database: by now the command has been saved and shown."""
        try:
            old = await self._store.set_live(table_id, key, (channel, message_id))
        except Trouble as error:
            log.warning("Message %s will not be kept current: %s", message_id, error)
            return False
        self._shown[message_id] = _digest(key, shown)
        self.touch(table_id)  # the table may have moved on while the message was being sent
        await self.retire(old)
        return True

    async def pin(self, channel: int, message_id: int) -> bool:
        try:
            await self._message(channel, message_id).pin()
        except SEND_ERRORS:
            return False
        return True

    async def unpin(self, table_id: int) -> None:
        await self.retire(await self._store.set_live(table_id, BOARD, None))

    async def leave(self, table_id: int, channel: int) -> None:
        """The channel no longer plays this table, so a board of it there comes down."""
        if (board := await self._store.live_of(table_id, BOARD)) and board[0] == channel:
            await self.unpin(table_id)

    async def close(self, patience: float) -> None:
        if self._tasks:
            _, late = await asyncio.wait(self._tasks.values(), timeout=patience)
            for task in late:
                task.cancel()

    async def _keep_up(self, table_id: int) -> None:
        try:
            while table_id in self._stale:
                self._stale.discard(table_id)
                loaded = await self._store.read(table_id)
                for key, place in loaded.live.items() if loaded.table_id == table_id else ():
                    if not await self._edit(loaded, key, place):
                        await self._store.set_live(table_id, key, None, only_if=place)
                if table_id in self._stale:  # more changes came: wait, and show them in one edit
                    await asyncio.sleep(PAUSE_SECONDS)
        except Exception:
            log.exception("Could not refresh the live messages of table %s", table_id)
        finally:
            del self._tasks[table_id]

    async def _edit(self, loaded: Loaded, key: str, place: tuple[int, int]) -> bool:
        """Returns whether the message needs keeping any longer."""
        card, wanted = await loaded.seen_by(lambda table: _current(table, key))
        changes: dict[str, Any] = (
            {"embed": message.embed(card)} if key == BOARD else {"content": card.content}
        )
        if self._shown.get(place[1]) == (digest := _digest(key, card)):
            return wanted
        try:
            await self._message(*place).edit(
                view=message.view(card), allowed_mentions=message.mentions(card), **changes
            )
        except discord.NotFound:
            return False
        except SEND_ERRORS as error:  # an archived thread, say; the next change tries again
            log.warning("Could not edit message %s: %s", place[1], error)
        else:
            self._shown[place[1]] = digest
        return wanted

    async def retire(self, place: tuple[int, int] | None) -> None:
        """Delete a board that is no longer kept current, before it misleads anyone."""
        if place:
            with contextlib.suppress(*SEND_ERRORS):
                await self._message(*place).delete()

    def _message(self, channel: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message_id)


def _current(table: Table, key: str) -> tuple[Card, bool]:
    """What a live message should show, and whether it needs keeping after that."""
    if key == BOARD:
        return board_card(table), True
    horror = next((h for h in table.horrors if key == f"{HORROR}{h.id}"), None)
    return roll_call_card(call_of(table, horror) if horror else None), bool(horror)


def _digest(key: str, card: Card) -> int:
    return hash(repr(card if key == BOARD else (card.content, card.buttons)))
