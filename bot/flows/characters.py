"""Joining with a character from another tool's file."""

from functools import partial

import discord

from bot.flows import uploads
from bot.importing import jobs
from bot.play import Play
from bot.storage.records import History
from engine import limits
from engine.importing import documents
from engine.rules import joining


async def join_from_file(
    play: Play, interaction: discord.Interaction, wish: joining.Wish, file: discord.Attachment
) -> None:
    async def step() -> None:
        documents.check_size(file.size, limits.CHARACTER_BYTES)
        async with uploads.in_turn(play, interaction, file) as data:
            read = await play.imports.read(partial(jobs.read_character, data, wish.name), file.size)
        await play.save_and_show(
            interaction, History.PUSH, lambda at, ctx: joining.grant(at.table, ctx, wish, read)
        )

    await play.answer(interaction, step)
