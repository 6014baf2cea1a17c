"""Running against Discord until told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from bot.config import Settings
from bot.errors import SetupError
from bot.hosting import health, loading
from engine.fields import read_models_quickly

with loading.quickly():
    import aiohttp
    import discord

    from bot.app import Tokenbag, create_bot
    from bot.storage.database import Trouble, parse_url
    from bot.storage.migrate import migrate

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_REJECTED = (
    "Discord rejected DISCORD_TOKEN: reset it on the application's Bot page and set it again."
)


LOST_SECONDS = 180.0
RETRY_SECONDS = 30.0


class Unreachable(SetupError):
    """A failure that may clear up by itself, so it is worth trying again."""


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise SetupError(
            "DISCORD_TOKEN is not set: put the bot's token in the environment or .env."
        )
    token = settings.discord_token.get_secret_value()
    if not (token.isascii() and token.isprintable()):
        raise SetupError("DISCORD_TOKEN has stray characters in it: copy the token again.")
    return token


@contextlib.contextmanager
def plain_login_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the gateway with code {error.code}: check the shard settings."
        raise SetupError(_REJECTED if error.code == _AUTHENTICATION_FAILED else closed) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Unreachable(
            f"Cannot reach Discord ({error}): check the network and try again."
        ) from None


async def serve(settings: Settings) -> None:
    """A first start that fails is reported. After that, it never stops trying to come back."""
    token, stop = token_of(settings), asyncio.Event()
    # Before logging in, so that a bad database costs none of the day's 1,000 logins.
    await migrate(parse_url(settings.database_url), settings.data_dir)
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await _stay_connected(create_bot(settings), token, stop)
    while not stop.is_set():
        log.warning("The gateway has been lost for too long, so I am connecting afresh")
        try:
            await _stay_connected(create_bot(settings), token, stop)
        except Unreachable as error:
            log.warning("%s", error)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), RETRY_SECONDS)
    log.info("Stopped")


async def _stay_connected(bot: Tokenbag, token: str, stop: asyncio.Event) -> None:
    file = bot.settings.health_file
    bot.play.timers.reach.load(bot.settings.data_dir)
    async with bot:
        running = asyncio.create_task(_run(bot, token))
        helpers = [asyncio.create_task(job) for job in (stop.wait(), _beat(bot, file), _lost(bot))]
        try:
            ended, _ = await asyncio.wait([running, *helpers], return_when=asyncio.FIRST_COMPLETED)
            for task in ended:
                task.result()
        finally:
            await bot.store.database.idle()
            for task in helpers:
                task.cancel()
            log.info("Stopping")
            bot.play.timers.reach.save(bot.settings.data_dir)
            await bot.close()
            running.cancel()
            await asyncio.gather(running, *helpers, return_exceptions=True)
            with contextlib.suppress(OSError):
                file.unlink()


async def _lost(bot: Tokenbag) -> None:
    """Returns once the gateway has been down too long. discord.py would retry a resume for ever."""
    await bot.wait_until_ready()
    last_seen = time.monotonic()
    while time.monotonic() - last_seen < LOST_SECONDS:
        await asyncio.sleep(LOST_SECONDS / 20)
        last_seen = time.monotonic() if _connected(bot) else last_seen


async def _run(bot: Tokenbag, token: str) -> None:
    with plain_login_errors():
        await bot.logins.ready()
        await bot.login(token)
        quieten_the_collector()
        read_models_quickly()
        # Switch threads often, or commands crawl while a file is being imported on another one.
        sys.setswitchinterval(0.0005)
        try:
            await bot.connect()
        except AttributeError:  # how discord.py 2.7 reports that its first connection failed
            if bot.ws is not None:
                raise
            raise OSError("the gateway did not answer") from None


def quieten_the_collector() -> None:
    """Loading a table makes many short-lived objects. By default the collector then walks every
    import again and again, which took a third of the time of a burst of draws."""
    if not gc.get_freeze_count():  # a later bot's own objects must stay collectable
        gc.collect()
        gc.freeze()
    gc.set_threshold(40_000, 10, 10)


async def _beat(bot: Tokenbag, file: Path) -> None:
    await bot.wait_until_ready()
    if not bot.guilds:
        log.warning("I am in no server. Use the invite link above, which adds the bot user too")
    reach = bot.play.timers.reach
    while True:
        problem = None if _connected(bot) else "the gateway connection is lost"
        try:
            await bot.store.database.probe()
            reach.note_database(working=True)
        except Trouble as error:
            problem = f"the database cannot be written ({error})"
            reach.note_database(working=False)
        reach.save(bot.settings.data_dir)
        with contextlib.suppress(OSError):  # a stale file also reads as unhealthy
            health.report(file, problem)
        await asyncio.sleep(health.BEAT_SECONDS)


def _connected(bot: discord.Client) -> bool:
    if isinstance(bot, discord.AutoShardedClient):
        return bool(bot.shards) and not any(shard.is_closed() for shard in bot.shards.values())
    return bot.ws is not None and bot.ws.open
