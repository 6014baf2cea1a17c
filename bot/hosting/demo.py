"""`tokenbag demo`: the real bot and a real SQLite file behind SimCord's browser page."""

import asyncio
import contextlib
import functools
import signal
import tempfile
import time
import zlib
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Any

import discord
import simcord
import yarl
from simcord.preview import _action_plans, _component_projection
from simcord.preview._server import PreviewServer

from bot.app import Tokenbag, create_bot
from bot.cards import compose
from bot.cards.status import situation
from bot.config import Settings
from bot.delivery import ToChannel
from bot.hosting.scenes import LIBRARY, SCENES, Scene
from bot.layout import text
from bot.layout.card import Card, Reply
from engine.parsing.dice import Rng
from engine.views import status

_TICK_SECONDS = 0.1
# The page shows nothing until a command is wholly done, so a forecast is cut short.
_FORECAST_SECONDS, _PATIENCE_SECONDS = 4, 30
_NOWHERE = "127.0.0.1:9"


@contextlib.asynccontextmanager
async def table(
    folder: Path, port: int | None = None, rng: Rng | None = None, scene: str = "fight"
) -> AsyncIterator[Any]:
    """A GM, two players and a scene, ready on a local page."""
    settings = Settings(
        database_url=f"sqlite+aiosqlite:///{folder / 'demo.db'}", shard_count=None, shard_ids=None
    )
    bot = create_bot(settings, rng)
    bot.play.forecasts.seconds = _FORECAST_SECONDS
    async with simcord.run(bot, settle_timeout=_PATIENCE_SECONDS) as env:
        _catch_up(env)
        env.backend.edit_bot_profile("Tokenbag")
        guild = env.create_guild("Tokenbag demo")
        channel = guild.create_text_channel("the-crypt")
        gm, ada, bo = (guild.add_member(env.create_user(name)) for name in ("GM", "Ada", "Bo"))
        await env.settle()
        await gm.slash(channel, "table gm", user=gm)
        people = {"GM": gm, "Ada": ada, "Bo": bo}
        for step in (LIBRARY, *SCENES[scene].steps):
            await people[step.who].slash(channel, step.command, **step.options)
        await _welcome(bot, channel.id, SCENES[scene])
        _behave_as_discord_does()
        viewers = [people.pop(SCENES[scene].viewer), *people.values()]
        chores = [asyncio.create_task(_follow_the_wall_clock(env))]
        try:
            async with env.preview(channel, viewers=viewers, layout="channel", port=port) as page:
                chores.append(asyncio.create_task(_show_timers(env, bot, channel.id, page)))
                yield page
        finally:
            await bot.store.database.idle()
            for chore in chores:
                chore.cancel()
            await bot.close()


async def run(port: int | None, scene: str = "fight") -> None:
    # SimCord opens no connection. Should that ever change, it still cannot be to Discord.
    discord.http.Route.BASE = f"http://{_NOWHERE}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{_NOWHERE}")
    with tempfile.TemporaryDirectory(prefix="tokenbag-demo-") as folder:
        async with table(Path(folder), port, scene=scene) as page:
            print(f"The demo is ready: {page.url}")
            print("Ctrl+C stops it.", flush=True)
            closed = asyncio.ensure_future(page.wait_closed())
            for number in (signal.SIGTERM, signal.SIGINT):
                with contextlib.suppress(NotImplementedError):  # Windows
                    asyncio.get_running_loop().add_signal_handler(number, closed.cancel)
            await asyncio.wait([closed])


async def _follow_the_wall_clock(env: simcord.Env) -> None:
    """SimCord's clock stands still, which would make every draw simultaneous with the last."""
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        _catch_up(env)


def _catch_up(env: simcord.Env) -> None:
    """SimCord moves its clock too when a timer fires, so adding the time elapsed would gain."""
    env.backend.advance_clock(max(time.time() - env.now().timestamp(), 0))


async def _welcome(bot: Tokenbag, channel: int, scene: Scene) -> None:
    """A short card that says what to try, with the buttons to try it."""
    now = (await bot.store.read(channel)).table
    waiting = situation(status.status(now), compose.setting(now))
    tips = [
        *scene.tips,
        "**Viewing as** switches between the GM, Ada and Bo. Type `/` for commands.",
    ]
    card = Card(f"Try it: {scene.title}", tips, colour=text.GOLD, buttons=waiting.buttons)
    await ToChannel(bot, channel).deliver(Reply(card), saved=False)


async def _show_timers(env: simcord.Env, bot: Tokenbag, channel: int, page: Any) -> None:
    """The page is redrawn only after a click, and nobody clicks for a nudge.

    A click on a page that has just been redrawn is lost, so it waits until a timer is due.
    """
    due = None
    while True:
        await asyncio.sleep(_TICK_SECONDS * 5)
        page.capture_time = env.now()  # what "2 minutes ago" is counted from
        upcoming = (await bot.store.read(channel)).table.next_timer
        with contextlib.suppress(simcord.SetupError):  # a click is being answered
            if due and due <= env.now().timestamp():
                await page.refresh()
            due = upcoming


@functools.cache
def _behave_as_discord_does() -> None:
    # The page's script becomes ours, which imports SimCord's own unchanged.
    ours = str(Path(__file__).with_suffix(".js"))
    PreviewServer._STATIC_FILES.update({"/simcord.js": "app.js", "/app.js": ours})
    # SimCord's page keeps a menu's choice by position, so a new menu would show the old choice.
    drawn, chosen = _component_projection._control_key, _action_plans._component_key
    vars(_component_projection)["_control_key"] = lambda scope, control, path: drawn(
        scope, control, _place(control, path)
    )
    vars(_action_plans)["_component_key"] = lambda control, path, message: chosen(
        control, _place(control, path), message
    )


def _place(control: Mapping[str, Any], path: str) -> str:
    return f"{path}.{zlib.crc32(control['custom_id'].encode())}" if "options" in control else path
