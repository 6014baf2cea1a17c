"""Attacks."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import attack
from engine.views import suggestions


class Attacks(PlayCog):
    @app_commands.command(description="Fight one Troika! exchange, and apply the damage")
    @describe(
        target="Whom you attack",
        weapon="The one on your sheet unless given",
        bonus="Added to your attack roll",
        luck="Test Luck if it would win a tie or add 2 to the damage roll",
        character=CHARACTER,
    )
    @suggest(target=suggestions.targets, weapon=suggestions.own_weapons, character=suggestions.mine)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        bonus: int | None = None,
        luck: bool = False,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, attack.attack, target, weapon, bonus, luck, character)
