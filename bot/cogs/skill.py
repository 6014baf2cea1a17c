"""Skill tests."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import skill
from engine.views import suggestions


class Skills(PlayCog):
    @app_commands.command(
        description="Roll under Skill, plus the rank of an advanced skill or spell"
    )
    @describe(name="The skill or spell", bonus="Added to the target", character=CHARACTER)
    @suggest(name=suggestions.skills, character=suggestions.mine)
    async def skill(
        self,
        interaction: Interaction,
        name: str | None = None,
        bonus: int | None = None,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, skill.skill, name, bonus, character)
