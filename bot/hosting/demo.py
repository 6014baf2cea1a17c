"""`tokenbag demo`: the real bot and a real SQLite file behind SimCord's browser page."""

import asyncio
import contextlib
import signal
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import discord
import simcord
import yarl

from bot.app import create_bot
from bot.config import Settings
from engine.parsing.dice import Rng

_TICK_SECONDS = 0.1
_NOWHERE = "127.0.0.1:9"


@contextlib.asynccontextmanager
async def table(
    folder: Path, port: int | None = None, rng: Rng | None = None
) -> AsyncIterator[Any]:
    """A GM, two players and a small fight, ready on a local page."""
    settings = Settings(
        database_url=f"sqlite+aiosqlite:///{folder / 'demo.db'}", shard_count=None, shard_ids=None
    )
    bot = create_bot(settings, rng)
    async with simcord.run(bot) as env:
        env.backend.edit_bot_profile("Tokenbag")
        guild = env.create_guild("Tokenbag demo")
        channel = guild.create_text_channel("the-crypt")
        gm, ada, bo = (guild.add_member(env.create_user(name)) for name in ("GM", "Ada", "Bo"))
        await env.settle()
        await gm.slash(channel, "table gm", user=gm)
        for player, weapon, items in (
            (ada, "Sword", "sword, mail (3), torch x2"),
            (bo, "Bow", "bow, arrows, rope"),
        ):
            await player.slash(channel, "join")
            await player.slash(channel, "combatant edit", name=player.name, weapon=weapon)
            await player.slash(channel, "inventory add", items=items)
        await gm.slash(channel, "combatant add", name="Goblin", count=2, initiative=1, stamina=6)
        await gm.slash(channel, "encounter start")
        clock = asyncio.create_task(_follow_the_wall_clock(env))
        try:
            async with env.preview(
                channel, viewers=[gm, ada, bo], layout="channel", port=port
            ) as page:
                yield page
        finally:
            clock.cancel()
            await bot.close()


async def run(port: int | None) -> None:
    # SimCord opens no connection. Should that ever change, it still cannot be to Discord.
    discord.http.Route.BASE = f"http://{_NOWHERE}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{_NOWHERE}")
    with tempfile.TemporaryDirectory(prefix="tokenbag-demo-") as folder:
        async with table(Path(folder), port) as page:
            print(f"The demo is ready: {page.url}")
            print('Tap Draw, or type / for commands. "Viewing as" switches between GM, Ada and Bo.')
            print("Ctrl+C stops it.", flush=True)
            closed = asyncio.ensure_future(page.wait_closed())
            for number in (signal.SIGTERM, signal.SIGINT):
                with contextlib.suppress(NotImplementedError):  # Windows
                    asyncio.get_running_loop().add_signal_handler(number, closed.cancel)
            await asyncio.wait([closed])


async def _follow_the_wall_clock(env: simcord.Env) -> None:
    """SimCord's clock stands still, which would make every draw simultaneous with the last."""
    while True:
        before = time.perf_counter()
        await asyncio.sleep(_TICK_SECONDS)
        env.backend.advance_clock(time.perf_counter() - before)
