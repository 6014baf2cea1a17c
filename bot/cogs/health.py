"""Damage and healing."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest_list
from engine.rules import health
from engine.views import suggestions


class Wounds(PlayCog):
    @app_commands.command(description="Take Stamina or HP from one or several, rolling once")
    @describe(
        target="Who is hurt: a name, a group or a list",
        amount="A number or dice, such as 4 or d6+1",
        area="2 or 3: multiply it, as for a blast that catches a mob",
        half="Who takes half",
    )
    @suggest_list(target=suggestions.victims, half=suggestions.victims)
    async def damage(
        self,
        interaction: Interaction,
        target: str,
        amount: str,
        area: int | None = None,
        half: str | None = None,
    ) -> None:
        await self.play.change(interaction, health.damage, target, amount, area, half)

    @app_commands.command(description="Restore Stamina or HP, up to the maximum")
    @describe(
        target="Who is healed: a name, a group or a list",
        amount="A number or dice, such as 4 or d6+1",
        temporary="Give temporary HP, which go first and do not stack",
    )
    @suggest_list(target=suggestions.patients)
    async def heal(
        self, interaction: Interaction, target: str, amount: str, temporary: bool = False
    ) -> None:
        await self.play.change(interaction, health.heal, target, amount, temporary)
