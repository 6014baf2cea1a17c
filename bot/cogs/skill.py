"""Skill tests."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import skill
from engine.rules.skill import roll_versus
from engine.views import suggestions


class Skills(PlayCog):
    @app_commands.command(
        description="Roll under Skill, plus the rank of an advanced skill or spell"
    )
    @describe(
        name="The skill or spell",
        bonus="Added to the target",
        character=CHARACTER,
        target="For Healing: who is dying",
    )
    @suggest(name=suggestions.skills, character=suggestions.mine, target=suggestions.allies)
    async def skill(
        self,
        interaction: Interaction,
        name: str | None = None,
        bonus: int | None = None,
        character: str | None = None,
        target: str | None = None,
    ) -> None:
        await self.play.change(interaction, skill.skill, name, bonus, character, target)

    @app_commands.command(
        description="A contest: both roll 2d6 + Skill + rank, and the higher wins"
    )
    @describe(
        target="Whom you are up against",
        skill="Yours, such as Sneak",
        against="Theirs, such as Awareness. The same unless given",
        bonus="Added to your roll",
        character=CHARACTER,
    )
    @suggest(
        target=suggestions.targets,
        skill=suggestions.skills,
        against=suggestions.their_skills,
        character=suggestions.mine,
    )
    async def versus(
        self,
        interaction: Interaction,
        target: str,
        skill: str | None = None,
        against: str | None = None,
        bonus: int | None = None,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, roll_versus, target, skill, against, bonus, character)
