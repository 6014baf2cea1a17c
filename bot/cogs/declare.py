"""Declaring."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from engine.rules import declare
from engine.views import suggestions


class Declarations(PlayCog):
    @app_commands.command(description="Say what you will do this round, in the inventory method")
    @describe(
        action="What you will do",
        magic="It is a spell, and so resolves last",
        character="Whom it is for, if not your own. The GM may name a group",
    )
    @suggest(character=suggestions.mine_or_groups)
    async def declare(
        self,
        interaction: Interaction,
        action: str,
        magic: bool = False,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, declare.declare, action, magic, character)
