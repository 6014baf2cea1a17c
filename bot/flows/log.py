"""Reading the log."""

import discord

from bot.cards.card import Reply
from bot.cards.log import Happening, Mark, recap_card
from bot.delivery import deliver
from bot.play import Play


async def show_log(play: Play, interaction: discord.Interaction, start: Mark | None = None) -> None:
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
