"""The GM's screen."""

from discord import app_commands

from bot.buttons.screen import screen_panel
from bot.cogs.base import Interaction, PlayCog


class Screen(PlayCog):
    @app_commands.command(description="GM: see everyone privately, and run them by tapping")
    async def screen(self, interaction: Interaction) -> None:
        await self.play.look(interaction, screen_panel)
