"""Pinning the live board."""

import discord

from bot.cards.card import Reply, line
from bot.delivery import deliver, whisper
from bot.live import BOARD, board_card
from bot.play import Play
from bot.requests import place_of
from engine.mechanics import access


async def pin_board(play: Play, interaction: discord.Interaction, pin: bool) -> None:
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
