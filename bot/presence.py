"""A server can have the app without its bot user. The gateway then says nothing of it."""

import logging

import discord

from bot.recent import Recent
from bot.storage import retention
from bot.storage.database import Database, Trouble
from engine.parsing.durations import DAY

log = logging.getLogger(__name__)


class Presence:
    """Notes play in such a server, so that its tables are not erased as abandoned."""

    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client, self._database = client, database
        self._proved: Recent[tuple[int | None, int], None] = Recent(1000)

    async def prove(self, interaction: discord.Interaction) -> None:
        guild, now = interaction.guild_id, int(interaction.created_at.timestamp())
        if guild is None or self._client.get_guild(guild) or not self._client.is_ready():
            return
        if (today := (interaction.channel_id, now // DAY)) not in self._proved:
            self._proved[today] = None
            try:
                await retention.played_without_us(self._database, guild, now)
            except Trouble as error:
                del self._proved[today]
                log.warning("Could not note play in server %s: %s", guild, error)
