"""Help."""

from discord import app_commands
from discord.app_commands import describe

from bot.cards.help import Topic
from bot.cogs.base import Interaction, PlayCog, also_in_dms
from bot.flows.help import show_help


class Help(PlayCog):
    @app_commands.command(description="How to play, and this table's rulings")
    @describe(topic="What you need now, unless given")
    @also_in_dms
    async def help(self, interaction: Interaction, topic: Topic = "start") -> None:
        await show_help(self.play, interaction, topic)
