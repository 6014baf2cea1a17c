"""The log."""

from discord import app_commands

from bot.cogs.base import Interaction, PlayCog
from bot.flows.log import show_log


class Log(PlayCog):
    @app_commands.command(description="A private recap, from your last action")
    async def log(self, interaction: Interaction) -> None:
        await show_log(self.play, interaction)
