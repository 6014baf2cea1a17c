"""Noticing deleted channels and departed servers, and erasing their tables in time."""

import logging
from collections.abc import Callable

import discord
from discord.ext import commands, tasks

from bot import collector
from bot.storage import retention
from bot.storage.database import Database, Trouble

log = logging.getLogger(__name__)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Housekeeping(commands.Cog):
    def __init__(
        self, bot: discord.Client, database: Database, caught_up: Callable[[], None] = lambda: None
    ) -> None:
        self._bot = bot
        self._caught_up = caught_up  # tables that were thought gone may be back
        self._database = database

    async def cog_unload(self) -> None:
        await self._database.idle()
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await retention.channel_deleted(self._database, channel.id, _now())

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, payload: discord.RawThreadDeleteEvent) -> None:
        await retention.channel_deleted(self._database, payload.thread_id, _now())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """The bot was removed. An outage raises another event, so it never starts an erasure."""
        await retention.server_left(self._database, guild.id, _now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._catch_up(guild)
        self._caught_up()

    @tasks.loop(hours=24)
    async def sweep(self) -> None:
        """Catch up with what happened while the bot was off, then erase what is due.

        A server missed during a reconnect is marked, and unmarked by the next sweep.
        """
        collector.catch_up()
        try:
            for guild in self._bot.guilds:
                await self._catch_up(guild)
            self._caught_up()
            for guild_id in await retention.servers(self._database):
                if self._is_ours(guild_id) and self._bot.get_guild(guild_id) is None:
                    await retention.server_left(self._database, guild_id, _now())
            if erased := await retention.erase_expired(self._database, _now()):
                log.info("Erased %s tables of deleted channels and departed servers", erased)
        except Trouble as error:
            log.warning("Housekeeping is put off until its next turn: %s", error)

    async def _catch_up(self, guild: discord.Guild) -> None:
        existing = None if guild.unavailable else {channel.id for channel in guild.channels}
        await retention.server_seen(self._database, guild.id, existing, _now())

    def _is_ours(self, guild_id: int) -> bool:
        shards = getattr(self._bot, "shard_ids", None)
        return not shards or (guild_id >> 22) % (self._bot.shard_count or 1) in shards
