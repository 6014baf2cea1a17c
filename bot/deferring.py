"""Telling Discord to wait, when an answer might miss its 3 seconds."""

import asyncio
import contextlib
from collections.abc import Iterator

import aiohttp
import discord

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
# After a change that cannot start has been refused, and in time to reach Discord.
AFTER_SECONDS = 2.4

_DEFERRED, _ALARM = "deferred", "alarm"


@contextlib.contextmanager
def if_slow(interaction: discord.Interaction, late: float) -> Iterator[None]:
    """Defer whatever has not begun to answer in time. It arrived `late` seconds late."""

    def ring() -> None:
        interaction.extras[_ALARM] = asyncio.create_task(_try_to_defer(interaction))

    if late >= AFTER_SECONDS:  # deferring would revive what its sender may have retyped
        yield
        return
    alarm = asyncio.get_running_loop().call_later(AFTER_SECONDS - late, ring)
    interaction.extras[_ALARM] = alarm
    try:
        yield
    finally:
        alarm.cancel()


async def is_deferred(interaction: discord.Interaction) -> bool:
    """Ask this before any answer. Nothing is deferred behind the caller's back after it."""
    alarm = interaction.extras.pop(_ALARM, None)
    if isinstance(alarm, asyncio.Task):
        await alarm
    elif alarm:
        alarm.cancel()
    return _DEFERRED in interaction.extras


async def take_notice(interaction: discord.Interaction) -> bool:
    """Whether there is a "thinking" notice, which the caller must then replace."""
    return await is_deferred(interaction) and interaction.extras.pop(_DEFERRED)


async def defer(interaction: discord.Interaction) -> None:
    """Defer in private, so that the next private card replaces Discord's "thinking" notice."""
    if not (await is_deferred(interaction) or interaction.response.is_done()):
        await _defer(interaction)


async def _try_to_defer(interaction: discord.Interaction) -> None:
    with contextlib.suppress(*SEND_ERRORS):  # the answer will fail too, and says why
        await _defer(interaction)


async def _defer(interaction: discord.Interaction) -> None:
    await interaction.response.defer(ephemeral=True, thinking=True)
    interaction.extras[_DEFERRED] = True
