"""The few commands that need more than one table and one reply."""

import asyncio

import discord

from bot.cards.card import Reply, line, remark
from bot.cards.log import Happening, Mark, recap_card
from bot.delivery import SEND_ERRORS, deliver, whisper
from bot.live import BOARD, board_card
from bot.play import Play
from bot.requests import place_of
from bot.storage import links
from bot.storage.records import History
from engine.errors import RuleError
from engine.mechanics import access
from engine.rules import tables
from engine.state import document

Interaction = discord.Interaction


async def pin_board(play: Play, interaction: Interaction, pin: bool) -> None:
    async def step() -> None:
        at = await play.load(interaction)
        access.require_gm(at.table, play.context(interaction), "pin a board")
        if not pin:
            await interaction.response.defer(ephemeral=True)
            await play.live.unpin(at.table_id)
            await whisper(interaction, line("There is no live board now."))
            return
        channel, board = place_of(interaction).channel, board_card(at.table)
        shown = await deliver(interaction, Reply(board), saved=False)
        if shown and not await play.live.keep(at.table_id, BOARD, channel, shown, board):
            await whisper(interaction, line("I could not save that board. Please pin it again."))
        elif shown and not await play.live.pin(channel, shown):
            excuse = "I could not pin the board: that needs Pin Messages, and a free pin."
            await whisper(
                interaction, line(f"{excuse} I will keep it current, so pin it yourself.")
            )

    await play.answer(interaction, step)


async def show_log(play: Play, interaction: Interaction, start: Mark | None = None) -> None:
    async def step() -> None:
        at, user = await play.load(interaction), interaction.user.id
        gm = user in at.table.gms
        log = [
            Happening(entry.seq, entry.round, entry.text_for(user, gm=gm), entry.actor == user)
            for entry in await play.store.entries(at.table_id)
        ]
        reply = Reply(private=recap_card(log, start), in_place=start is not None)
        await deliver(interaction, reply, saved=False)

    await play.answer(interaction, step)


async def import_table(play: Play, interaction: Interaction, file: discord.Attachment) -> None:
    async def step() -> None:
        # Checked on a throwaway copy first, so that nothing is downloaded for a refusal.
        table = (await play.load(interaction)).table
        access.claim_gm(table, play.context(interaction), "import a table")
        document.check_size(file.size)
        await interaction.response.defer(ephemeral=True)
        try:
            data = await file.read()
        except SEND_ERRORS:
            raise RuleError("I could not download that file. Please try again.") from None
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

    await play.answer(interaction, step)


async def unlink(play: Play, interaction: Interaction) -> None:
    async def step() -> None:
        ctx = play.context(interaction)
        await links.unlink(
            play.store.database, place_of(interaction), ctx.user, manages_server=ctx.manages_server
        )
        await deliver(interaction, Reply(line("This channel has its own table again.")), saved=True)

    await play.answer(interaction, step)
