"""Help, whose lists of commands come from the commands themselves."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards import guide
from bot.layout.card import Reply
from bot.play import Play
from engine.context import Context
from engine.state.table import Table
from engine.views.guide import standpoint


async def show_help(
    play: Play, interaction: discord.Interaction, page: str, *, in_place: bool = False
) -> None:
    assert isinstance(interaction.client, commands.Bot)
    every = {
        command.qualified_name: command.description
        for command in interaction.client.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }

    def look(table: Table, ctx: Context) -> Reply:
        return Reply(private=guide.page(page, standpoint(table, ctx), every), in_place=in_place)

    await play.look(interaction, look)
