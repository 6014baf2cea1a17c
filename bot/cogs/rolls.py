"""Dice, tests and attacks."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, also_in_dms, suggest
from bot.play import History
from engine.rules import attack, luck, rolls, skill
from engine.views import suggestions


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

    @app_commands.command(description="Test your Luck, which costs 1. Answers a waiting test first")
    @describe(character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def luck(self, interaction: Interaction, character: str | None = None) -> None:
        await self.play.change(interaction, luck.luck, character)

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

    @app_commands.command(description="Fight one Troika! exchange, and apply the damage")
    @describe(
        target="Whom you attack",
        weapon="The one on your sheet unless given",
        bonus="Added to your attack roll",
        luck="Test Luck if it would win a tie or add 2 to the damage roll",
        character=CHARACTER,
    )
    @suggest(target=suggestions.targets, weapon=suggestions.weapons, character=suggestions.mine)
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
