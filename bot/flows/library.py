"""Changing a library, which belongs to a person and not to a table."""

import asyncio
import json
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot import refusals
from bot.buttons.library import PASTE, edit_paste, paste_again
from bot.cards.library import export_card, shelved_card
from bot.deferring import defer
from bot.delivery import whisper
from bot.flows import uploads
from bot.importing import jobs
from bot.layout.card import Button, Card
from bot.play import Play
from bot.requests import place_of
from bot.storage import questions
from bot.storage.database import Busy
from bot.storage.records import AlreadyApplied
from engine.content.pack import Pack, pack_of
from engine.context import Context
from engine.errors import RuleError
from engine.importing import documents
from engine.importing.harvest import Harvest
from engine.rules import library
from engine.rules.library import Shelved
from engine.state.table import Table

log = logging.getLogger(__name__)

Interaction = discord.Interaction
Edit = Callable[[Table, Context], Shelved]
_TRIES = 3


async def look(play: Play, interaction: Interaction, card_of: Callable[[Pack], Card]) -> None:
    """Deferred, as is all here: a large library can take seconds to load."""

    async def step() -> None:
        await defer(interaction)
        await whisper(interaction, await asyncio.to_thread(card_of, await _own(play, interaction)))

    await play.answer(interaction, step)


async def edit(play: Play, interaction: Interaction, change: Edit) -> None:
    async def step() -> None:
        await defer(interaction)
        await whisper(interaction, shelved_card(await _write(play, interaction, change)))

    await play.answer(interaction, step)


async def ask_for_paste(play: Play, interaction: Interaction, key: int | None = None) -> None:
    """With the text that was kept under `key`. A form cannot wait, so it loads no library."""

    async def step() -> None:
        form = PASTE if key is None else paste_again(await _kept_paste(play, interaction, key))
        await play.show(interaction, form, saved=False)

    await play.answer(interaction, step)


async def paste(play: Play, interaction: Interaction, text: str) -> None:
    async def step() -> None:
        await defer(interaction)
        try:
            with play.imports.place_for(interaction.user.id):
                job = partial(jobs.read_paste, text)
                harvest = await _read(play, interaction, job, len(text))
                card, whole = await _take_in(play, interaction, harvest), not harvest.left_out
        except RuleError as error:
            card, whole = refusals.explain(error, interaction.channel_id), False
        if not whole:
            await _keep_paste(play, interaction, text)
            card.buttons.append(Button("Edit the paste", edit_paste.id(interaction.id)))
        await whisper(interaction, card)

    await play.answer(interaction, step)


async def import_file(play: Play, interaction: Interaction, file: discord.Attachment) -> None:
    async def step() -> None:
        documents.check_size(file.size)
        async with uploads.in_turn(play, interaction, file) as data:
            job = partial(jobs.read_file, data, file.filename)
            harvest = await _read(play, interaction, job, file.size)
            await whisper(interaction, await _take_in(play, interaction, harvest))

    await play.answer(interaction, step)


async def erase(play: Play, interaction: Interaction) -> None:
    """For `forget-me`. Other tables used the library too, so its owner is sent a copy."""
    await questions.forget(play.store.database, place_of(interaction).channel, interaction.user.id)
    gone = await _write(play, interaction, lambda _, ctx: library.remove(ctx.library, "everything"))
    if gone.removed:
        card = await asyncio.to_thread(export_card, pack_of(gone.removed))
        card.title = "Your library in this server is erased too"
        await whisper(interaction, card)


async def _own(play: Play, interaction: Interaction) -> Pack:
    guild, shelves = place_of(interaction).guild, play.store.libraries
    return await shelves.of(guild, interaction.user.id, await shelves.versions(guild))


async def _keep_paste(play: Play, interaction: Interaction, text: str) -> None:
    await questions.keep(
        play.store.database,
        place_of(interaction).channel,
        interaction.user.id,
        interaction.id,
        json.dumps({"paste": text}),
        int(interaction.created_at.timestamp()),
    )


async def _kept_paste(play: Play, interaction: Interaction, key: int) -> str:
    database, channel = play.store.database, place_of(interaction).channel
    user, now = interaction.user.id, int(interaction.created_at.timestamp())
    kept = await database.in_time(questions.read(database, channel, user, key, now))
    if kept is None:
        raise RuleError("That paste has lapsed: I keep one for a day. Use `/library paste`.")
    return str(json.loads(kept)["paste"])


async def _read(
    play: Play, interaction: Interaction, job: Callable[[Pack], Harvest], size: int
) -> Harvest:
    referable = library.referable(await _own(play, interaction))
    harvest = await play.imports.read(partial(job, referable), size)
    for fault in harvest.faults[:1]:
        log.error("A reader failed on %s entries. The first: %s", len(harvest.faults), fault)
    return harvest


async def _take_in(play: Play, interaction: Interaction, harvest: Harvest) -> Card:
    shelved = await _write(play, interaction, lambda _, ctx: library.take_in(ctx.library, harvest))
    return await asyncio.to_thread(shelved_card, shelved)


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
