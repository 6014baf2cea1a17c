"""Drawing."""

from discord import app_commands

from bot.cogs.base import Interaction, PlayCog
from engine.rules import turns


class Turns(PlayCog):
    @app_commands.command(description="End the current turn and bring the next")
    async def draw(self, interaction: Interaction) -> None:
        await self.play.change(interaction, turns.draw)
