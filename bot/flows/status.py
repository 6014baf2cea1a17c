"""Pinning the live board."""

import discord

from bot.delivery import advice, missing, whisper
from bot.layout.card import Reply, line
from bot.live import BOARD, board_card
from bot.play import Play
from bot.requests import place_of
from engine.errors import RuleError
from engine.rules import permits

_NO_PINS_HERE = "A voice chat has no pins, but I will keep the board current."
_NOT_PINNED = (
    "I could not pin the board: that needs Pin Messages, Read Message History and a free pin. "
    "I will keep it current, so pin it yourself."
)


async def pin_board(play: Play, interaction: discord.Interaction, pin: bool) -> None:
    async def step() -> None:
        at = await play.load(interaction)
        permits.pin_board(at.table, play.context(interaction))
        if not pin:
            old = await play.store.set_live(at.table_id, BOARD, None)
            await whisper(interaction, line("There is no live board now."))
            await play.live.retire(old)
            return
        if lacking := missing(interaction):
            raise RuleError("I could not keep a board up to date. {}", advice(lacking))
        channel, board = place_of(interaction).channel, await at.seen_by(board_card)
        shown = await play.show(interaction, Reply(board), saved=False)
        if shown and not await play.live.keep(at.table_id, BOARD, channel, shown, board):
            await whisper(interaction, line("I could not save that board. Please pin it again."))
        elif shown and not await play.live.pin(channel, shown):
            voice = isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel)
            await whisper(interaction, line(_NO_PINS_HERE if voice else _NOT_PINNED))

    await play.answer(interaction, step)
