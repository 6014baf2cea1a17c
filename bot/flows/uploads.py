"""Taking a file through the queue of imports."""

import contextlib
from collections.abc import AsyncIterator
from functools import partial

import discord

from bot.deferring import defer
from bot.delivery import Draft, download
from bot.layout.card import line
from bot.play import Play


@contextlib.asynccontextmanager
async def in_turn(
    play: Play, interaction: discord.Interaction, file: discord.Attachment
) -> AsyncIterator[bytes]:
    with play.imports.place_for(interaction.user.id):
        await defer(interaction)
        say_so = partial(Draft(interaction).show, line("Waiting for other people's imports…"))
        async with play.imports.turn(file.size, say_so):
            yield await download(interaction, file)
