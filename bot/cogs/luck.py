"""Luck tests."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import luck
from engine.views import suggestions


class Luck(PlayCog):
    @app_commands.command(description="Test your Luck, which costs 1. Answers a waiting test first")
    @describe(character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def luck(self, interaction: Interaction, character: str | None = None) -> None:
        await self.play.change(interaction, luck.luck, character)
