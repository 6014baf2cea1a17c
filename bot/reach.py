"""Which shards, servers and threads can be played in, as the gateway tells it."""

from collections.abc import Awaitable, Callable
from pathlib import Path

import discord
from discord.ext import commands

from bot.outages import Outages
from bot.storage.records import Place
from engine.rules.post import Outage

_IN_FLIGHT_SECONDS = 5  # from a command until its card


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Reach(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        regained: Callable[[], None],
        reopened: Callable[[Place], Awaitable[None]],
    ) -> None:
        self._client, self._regained, self._reopened = client, regained, reopened
        self._outages = Outages()
        self._connected: dict[int, bool] = {}  # each shard that has ever been ready
        self.unavailable: set[int] = set()  # servers

    @property
    def shards(self) -> tuple[int, list[int]]:
        """How many there are, and which of ours are connected."""
        return self._client.shard_count or 1, [n for n, up in self._connected.items() if up]

    def is_catching_up(self, guild: int | None) -> bool:
        """Whether this server's shard may be replaying what it missed."""
        return self._connected.get(self._shard_of(guild or 0)) is False

    def outages_at(self, place: Place) -> list[Outage]:
        shard = f"shard {self._shard_of(place.guild)}"
        scopes = "database", shard, f"server {place.guild}", f"thread {place.channel}"
        return self._outages.of(scopes, now())

    def note_database(self, *, working: bool) -> None:
        self._note("database", out=not working)

    def save(self, folder: Path) -> None:
        self._outages.save(self._file_in(folder), now())

    def load(self, folder: Path) -> None:
        """Before connecting. Every shard has been out since the last `save`, or just before it."""
        if stopped := self._outages.load(self._file_in(folder)):
            for shard in self._ours():
                self._outages.begin(f"shard {shard}", stopped - _IN_FLIGHT_SECONDS)

    async def note_gateway(self, *, connected: bool) -> None:
        """A sharded client reports this too, but not for each shard, nor saying for which."""
        if not isinstance(self._client, discord.AutoShardedClient):
            await (self.on_shard_back if connected else self.on_shard_disconnect)(0)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected[shard] = False
        self._note(f"shard {shard}", out=True)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        for guild in self._client.guilds:
            if self._shard_of(guild.id) == shard:
                self._note_server(guild)
        self._connected[shard] = True
        self._note(f"shard {shard}", out=False)
        self._regained()

    @commands.Cog.listener("on_guild_unavailable")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_server_changed(self, guild: discord.Guild) -> None:
        was_out = guild.id in self.unavailable
        self._note_server(guild)
        if was_out:
            self._regained()

    @commands.Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        state = update.data["thread_metadata"]
        self._note(f"thread {update.thread_id}", out=state.get("locked", False))
        if not (state.get("locked") or state["archived"]):
            await self._reopened(Place(update.thread_id, update.guild_id, update.parent_id))

    async def is_locked(self, place: Place) -> bool:
        """Discord is asked about an archived thread, which is not cached. That can fail."""
        if place.parent is None:
            return False
        client = self._client
        thread = client.get_channel(place.channel) or await client.fetch_channel(place.channel)
        locked = isinstance(thread, discord.Thread) and thread.locked
        self._note(f"thread {place.channel}", out=locked)
        return locked

    def _note_server(self, guild: discord.Guild) -> None:
        (self.unavailable.add if guild.unavailable else self.unavailable.discard)(guild.id)
        self._note(f"server {guild.id}", out=guild.unavailable)

    def _note(self, scope: str, *, out: bool) -> None:
        (self._outages.begin if out else self._outages.end)(scope, now())

    def _shard_of(self, guild: int) -> int:
        return (guild >> 22) % (self._client.shard_count or 1)

    def _ours(self) -> list[int]:
        return list(getattr(self._client, "shard_ids", None) or range(self.shards[0]))

    def _file_in(self, folder: Path) -> Path:
        return folder / f"outages-{min(self._ours())}.json"  # processes may share the folder
