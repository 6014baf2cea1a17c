"""Madness by command."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from engine.rules import madness
from engine.views import suggestions


class Madness(PlayCog):
    @app_commands.command(description="GM: roll or pick a d66 madness")
    @describe(character="Who goes mad", row="Such as 13 or Panic. Rolled unless given")
    @suggest(character=suggestions.characters, row=suggestions.rows)
    async def madness(
        self, interaction: Interaction, character: str, row: str | None = None
    ) -> None:
        await self.play.change(interaction, madness.madness, character, row)
