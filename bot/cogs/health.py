"""Damage and healing."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from engine.rules import health
from engine.views import suggestions


class Wounds(PlayCog):
    @app_commands.command(description="Take Stamina or HP from someone")
    @describe(
        target="Who is hurt",
        amount="A number or dice, such as 4 or d6+1",
        area="2 or 3: multiply it, as for a blast that catches a mob",
    )
    @suggest(target=suggestions.targets)
    async def damage(
        self, interaction: Interaction, target: str, amount: str, area: int | None = None
    ) -> None:
        await self.play.change(interaction, health.damage, target, amount, area)

    @app_commands.command(description="Restore Stamina or HP, up to the maximum")
    @describe(target="Who is healed", amount="A number or dice, such as 4 or d6+1")
    @suggest(target=suggestions.patients)
    async def heal(self, interaction: Interaction, target: str, amount: str) -> None:
        await self.play.change(interaction, health.heal, target, amount)
