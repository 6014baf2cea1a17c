"""Reading the log."""

import discord

from bot.buttons.screen import new_screen
from bot.cards.log import Happening, Mark, recap_card, with_names
from bot.delivery import deliver
from bot.layout.card import Button, Reply
from bot.layout.screen import veiled_lines
from bot.play import Play
from engine.views import status


async def show_log(play: Play, interaction: discord.Interaction, start: Mark | None = None) -> None:
    async def step() -> None:
        at, user = await play.load(interaction), interaction.user.id
        gm = user in at.table.gms
        log = [
            Happening(
                entry.seq,
                entry.round,
                with_names(entry.public, at.table),
                entry.actor == user,
            )
            for entry in await play.store.page(at.table_id, user, gm, start[0] if start else None)
        ]
        card = recap_card(log, start)
        if gm and start is None and (veiled := status.veiled(at.table)):
            card.lines[:0] = [*(said for each in veiled[:5] for said in veiled_lines(each)), ""]
            card.buttons.append(Button("Screen", new_screen.id()))
        reply = Reply(private=card, in_place=start is not None)
        await deliver(interaction, reply, saved=False)

    await play.answer(interaction, step)
