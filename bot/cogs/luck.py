"""Luck tests."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import luck
from engine.views import suggestions


class Luck(PlayCog):
    @app_commands.command(description="Test your Luck, which costs 1. Answers a waiting test first")
    @describe(
        character=CHARACTER,
        who="GM: ask these for a test. Such as: Ada, Bo",
        reason="What it is for",
    )
    @suggest(character=suggestions.mine)
    @suggest_list(who=suggestions.characters)
    async def luck(
        self,
        interaction: Interaction,
        character: str | None = None,
        who: str | None = None,
        reason: str | None = None,
    ) -> None:
        await self.play.change(interaction, luck.luck, character, who, reason)
