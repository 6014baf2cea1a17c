"""Importing a table, and linking channels to one."""

import asyncio

import discord

from bot.delivery import deliver, download
from bot.flows import library
from bot.layout.card import Reply, line, remark
from bot.play import Play
from bot.requests import place_of
from bot.storage import links
from bot.storage.records import History
from engine.rules import permits, tables
from engine.state import document

Interaction = discord.Interaction


async def import_table(play: Play, interaction: Interaction, file: discord.Attachment) -> None:
    async def step() -> None:
        # Checked on a throwaway copy first, so that nothing is downloaded for a refusal.
        table = (await play.load(interaction)).table
        permits.begin_import(table, play.context(interaction))
        document.check_size(file.size)
        data = await download(interaction, file)
        imported = await asyncio.to_thread(document.read_export, data)
        await play.save_and_show(
            interaction, History.PUSH, lambda at, ctx: tables.import_table(at.table, ctx, imported)
        )

    await play.answer(interaction, step)


async def link(play: Play, interaction: Interaction, channel: int) -> None:
    async def step() -> None:
        home = await links.link(
            play.store.database, place_of(interaction), interaction.user.id, channel
        )
        card = remark(
            f"🔗 From now on, we play here at the table in <#{home}>. `/status` shows it."
        )
        await deliver(interaction, Reply(card), saved=True)
        here = place_of(interaction).channel
        await play.live.leave(here, here)

    await play.answer(interaction, step)


async def unlink(play: Play, interaction: Interaction) -> None:
    async def step() -> None:
        ctx = play.context(interaction)
        table_id = (await play.load(interaction)).table_id
        await links.unlink(
            play.store.database, place_of(interaction), ctx.user, manages_server=ctx.manages_server
        )
        await deliver(interaction, Reply(line("This channel has its own table again.")), saved=True)
        await play.live.leave(table_id, place_of(interaction).channel)

    await play.answer(interaction, step)


async def forget_me(play: Play, interaction: Interaction) -> None:
    async def step() -> None:
        await play.save_and_show(
            interaction, History.FORGET, lambda at, ctx: tables.forget_me(at.table, ctx)
        )
        await library.erase(play, interaction)
        await play.store.database.flush()

    await play.answer(interaction, step)
