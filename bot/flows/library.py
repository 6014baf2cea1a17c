"""Changing a library, which belongs to a person and not to a table."""

import asyncio
from collections.abc import Callable

import discord

from bot.cards.library import export_card, shelved_card
from bot.delivery import download, whisper
from bot.play import Play
from bot.requests import place_of
from bot.storage.database import Busy
from bot.storage.records import AlreadyApplied
from engine.content.pack import pack_of
from engine.context import Context
from engine.importing import documents, files, pastes
from engine.rules import library
from engine.rules.library import Shelved
from engine.state.table import Table

Interaction = discord.Interaction
Edit = Callable[[Table, Context], Shelved]
_TRIES = 3


async def edit(play: Play, interaction: Interaction, change: Edit) -> None:
    await play.answer(interaction, lambda: _apply(play, interaction, change))


async def paste(play: Play, interaction: Interaction, text: str) -> None:
    def change(_: Table, ctx: Context) -> Shelved:
        return library.take_in(ctx.library, pastes.read(text, library.within_reach(ctx.library)))

    await edit(play, interaction, change)


async def import_file(play: Play, interaction: Interaction, file: discord.Attachment) -> None:
    async def step() -> None:
        documents.check_size(file.size)
        data = await download(interaction, file)

        def change(_: Table, ctx: Context) -> Shelved:
            content = library.within_reach(ctx.library)
            return library.take_in(ctx.library, files.read(data, content, file.filename))

        await _apply(play, interaction, change)

    await play.answer(interaction, step)


async def erase(play: Play, interaction: Interaction) -> None:
    """For `forget-me`. Other tables used the library too, so its owner is sent a copy."""
    gone = await _write(play, interaction, lambda _, ctx: library.remove(ctx.library, "everything"))
    if gone.removed:
        card = export_card(pack_of(gone.removed))
        card.title = "Your library in this server is erased too"
        await whisper(interaction, card)


async def _apply(play: Play, interaction: Interaction, change: Edit) -> None:
    await whisper(interaction, shelved_card(await _write(play, interaction, change)))


async def _write(play: Play, interaction: Interaction, change: Edit) -> Shelved:
    guild, owner, shelves = place_of(interaction).guild, interaction.user.id, play.store.libraries
    for _ in range(_TRIES):
        was = (await shelves.versions(guild)).get(owner)
        if was == interaction.id:
            raise AlreadyApplied
        shelved = await asyncio.to_thread(change, *await play.survey(interaction))
        if await shelves.write(guild, owner, shelved.library, was, interaction.id):
            return shelved
    raise Busy("the library kept changing")
