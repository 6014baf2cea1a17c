"""Help."""

from discord import app_commands
from discord.app_commands import describe

from bot.cards.help import Topic, help_card
from bot.cogs.base import Interaction, PlayCog, also_in_dms
from engine.views import tables


class Help(PlayCog):
    @app_commands.command(description="How to play, and this table's rulings")
    @describe(topic="Getting started, unless given")
    @also_in_dms
    async def help(self, interaction: Interaction, topic: Topic = "start") -> None:
        await self.play.look(interaction, lambda table, _: help_card(topic, tables.in_force(table)))
