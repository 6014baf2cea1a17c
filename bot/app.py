"""The bot, wired together."""

import asyncio
import logging
import random
import re
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import refusals, syncing
from bot.cogs import COGS
from bot.config import Settings
from bot.delivery import SEND_ERRORS, whisper
from bot.hosting.housekeeping import Housekeeping
from bot.hosting.logins import Logins
from bot.play import Play
from bot.storage import database
from bot.storage.migrate import migrate
from bot.storage.store import Store
from engine.parsing.dice import Rng

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
    read_message_history=True,  # pinning is reported to need it
)
_SYNC_SECONDS = 5


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class Tree(app_commands.CommandTree["Tokenbag"]):
    async def on_error(
        self, interaction: discord.Interaction["Tokenbag"], error: app_commands.AppCommandError, /
    ) -> None:
        """For failures before a command reaches `Play`, such as one that no longer exists."""
        await whisper(interaction, refusals.explain(error, interaction.channel_id))


class Tokenbag(commands.Bot):
    def __init__(self, settings: Settings, rng: Rng, **options: Any) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            # Neither is privileged. Messages are wanted only to answer an @mention.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **options,
        )
        self.settings = settings
        # Engines connect on first use, so nothing is touched until the bot starts.
        self.store = Store(database.Database(database.parse_url(settings.database_url)))
        self.play = Play(self, self.store, rng)
        self.logins = Logins(settings)
        self._syncing: asyncio.Task[None] | None = None

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        await self.logins.take()

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.play), override=True)

    async def setup_hook(self) -> None:
        await migrate(self.store.database.url, self.settings.data_dir)
        log.info("Database: %s", database.describe(self.store.database.url))
        await self.add_commands()
        housekeeping = Housekeeping(self, self.store.database, lambda: self.play.timers.expect(0))
        await self.add_cog(housekeeping, override=True)
        await self.add_cog(self.play.timers.reach, override=True)
        if 0 in (self.settings.shard_ids or [0]):  # commands are global, so one process syncs
            self._syncing = asyncio.create_task(syncing.sync(self))
            if (await asyncio.wait([self._syncing], timeout=_SYNC_SECONDS))[1]:
                log.warning("Discord is rate limiting the command sync, or slow. Starting anyway")
        if self.application_id:
            log.info("Invite link: %s", invite_link(self.application_id))

    async def on_disconnect(self) -> None:
        await self.play.timers.reach.note_gateway(connected=False)

    async def on_resumed(self) -> None:
        await self.play.timers.reach.note_gateway(connected=True)

    async def on_ready(self) -> None:
        await self.play.timers.reach.note_gateway(connected=True)
        log.info("Ready as %s in %s servers", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        # A reply to a card also lists the bot among its mentions, so look at what was typed.
        if (
            self.user
            and not message.author.bot
            and re.search(f"<@!?{self.user.id}>", message.content)
        ):
            try:
                await message.channel.send("I answer slash commands. Start with `/help`.")
            except SEND_ERRORS as error:
                log.info("Could not answer a mention in %s: %s", message.channel.id, error)

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        await self.play.close()
        try:
            await super().close()
        finally:
            await self.store.close()


class ShardedTokenbag(Tokenbag, commands.AutoShardedBot):
    """The same bot, holding some or all of the shards."""


def create_bot(settings: Settings, rng: Rng | None = None) -> Tokenbag:
    """Build the bot. Starting it migrates the database and syncs the commands."""
    rng = rng or random.SystemRandom()
    if settings.shard_count is None:
        return Tokenbag(settings, rng)
    return ShardedTokenbag(
        settings, rng, shard_count=settings.shard_count, shard_ids=settings.shard_ids
    )
