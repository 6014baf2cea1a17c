"""Plain rolls."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, also_in_dms
from bot.play import History
from engine.rules import rolls


class Rolls(PlayCog):
    @app_commands.command(description="Roll dice")
    @describe(
        dice="Such as 2d6+1, d66 or 2d20kh1. A comment may follow",
        secret="Show it only to you, and in the GM's log",
    )
    @also_in_dms
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        await self.play.record(
            interaction, History.KEEP, lambda at, ctx: rolls.roll(at.table, ctx, dice, secret)
        )
