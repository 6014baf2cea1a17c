"""Skill tests, contests and saving throws."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.acts.kinds import Advantage
from engine.content.fifth import Ability
from engine.rules import saves, skill
from engine.rules.skill import roll_versus
from engine.views import suggestions


class Skills(PlayCog):
    @app_commands.command(
        description="Roll under Skill plus an advanced skill's rank, or make a 5e check"
    )
    @describe(
        name="The skill or spell",
        bonus="Added to the target",
        character=CHARACTER,
        target="For Healing or Medicine: who is dying",
        who="A group that tests together, such as: party, or Ada, Bo",
    )
    @suggest_list(who=suggestions.victims)
    @suggest(name=suggestions.skills, character=suggestions.mine, target=suggestions.allies)
    async def skill(
        self,
        interaction: Interaction,
        name: str | None = None,
        bonus: int | None = None,
        character: str | None = None,
        target: str | None = None,
        who: str | None = None,
    ) -> None:
        await self.play.change(interaction, skill.skill, name, bonus, character, target, who)

    @app_commands.command(description="A contest: both roll, and the higher wins")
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

    @app_commands.command(description="5e: roll a saving throw, for one or for many")
    @describe(
        ability="Which save",
        dc="The number to reach",
        who="Such as: Ada, Bo, or party. Your own character unless given",
        damage="Dealt to those who fail, such as 8d6 fire",
        half="Those who save take half",
        edge="Roll two d20s",
    )
    @suggest_list(who=suggestions.victims)
    async def save(
        self,
        interaction: Interaction,
        ability: Ability,
        dc: int | None = None,
        who: str | None = None,
        damage: str | None = None,
        half: bool = False,
        edge: Advantage | None = None,
    ) -> None:
        await self.play.change(interaction, saves.save, ability, dc, who, damage, half, edge)
