"""Drawing."""

from discord import app_commands

from bot.cogs.base import Interaction, PlayCog
from bot.play import History
from engine.rules import turns


class Turns(PlayCog):
    @app_commands.command(description="End the current turn and bring the next")
    async def draw(self, interaction: Interaction) -> None:
        await self.play.record(
            interaction, History.PUSH, lambda at, ctx: turns.draw(at.table, ctx), bare=True
        )
