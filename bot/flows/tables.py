"""Exporting and importing a table, and linking channels to one."""

import asyncio

import discord

from bot.deferring import defer
from bot.delivery import download
from bot.flows import library
from bot.layout.card import Card, Reply, Upload, line, remark
from bot.layout.text import plural
from bot.play import Play
from bot.requests import place_of
from bot.storage import links, notes
from bot.storage.records import History
from engine.rules import permits, tables
from engine.state import document
from engine.views.journal import reader

Interaction = discord.Interaction


async def export_table(play: Play, interaction: Interaction) -> None:
    async def step() -> None:
        await defer(interaction)  # a file takes a while to send
        at, ctx = await play.load(interaction), play.context(interaction)
        found = await notes.find(play.store.database, at.table_id, reader(at.table, ctx))
        fitting = await asyncio.to_thread(document.exportable, at.table, found.notes[::-1])
        data = await asyncio.to_thread(tables.export, at.table, ctx, fitting)
        card = Card(
            "This table, exported",
            [
                "`/table import` loads it in any channel. It holds every secret, so keep it to "
                "yourself."
            ],
            upload=Upload("tokenbag-table.json", data, "This table, as JSON"),
        )
        if left_out := found.total - len(fitting):
            card.lines.append(
                f"⚠️ It lacks the oldest {plural(left_out, 'note')}, since an import can be 5 MB at "
                "most. `/log file:True` keeps a copy to read."
            )
        await play.show(interaction, Reply(private=card), saved=False)

    await play.answer(interaction, step)


async def import_table(play: Play, interaction: Interaction, file: discord.Attachment) -> None:
    async def step() -> None:
        # Checked on a throwaway copy first, so that nothing is downloaded for a refusal.
        table = (await play.load(interaction)).table
        permits.begin_import(table, play.context(interaction))
        document.check_size(file.size)
        data = await download(interaction, file)
        imported = await asyncio.to_thread(document.read_with_notes, data)
        await play.save_and_show(
            interaction,
            History.PUSH,
            lambda at, ctx: tables.import_table(at.table, ctx, *imported),
            heavy=True,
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
        await play.show(interaction, Reply(card), saved=True)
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
        card = line("This channel has its own table again.")
        await play.show(interaction, Reply(card), saved=True)
        await play.timers.restart(place_of(interaction))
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
