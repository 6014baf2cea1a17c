"""Attacks."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.acts.kinds import Advantage, Style
from engine.rules import attack
from engine.views import suggestions


class Attacks(PlayCog):
    @app_commands.command(description="Make one attack, and apply the damage")
    @describe(
        target="Whom you attack. In 5e, a breath or a Multiattack takes several",
        weapon="The one on your sheet unless given",
        bonus="Added to your attack roll",
        luck="Test Luck if it would win a tie or add 2 to the damage roll",
        character=CHARACTER,
        style="An ambush, a wrestle, or a shot that may hit anyone in a melee",
        cover="Added to the defender's roll or AC",
        edge="5e: roll two d20s",
        damage="5e: for a one-off, such as 2d6+3",
        smite="5e: the level of slot that a hit spends on Divine Smite",
        damage_bonus="Added to your damage roll",
    )
    @suggest(weapon=suggestions.own_weapons, character=suggestions.mine)
    @suggest_list(target=suggestions.targets)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        weapon: str | None = None,
        bonus: int | None = None,
        luck: bool = False,
        character: str | None = None,
        style: Style | None = None,
        cover: int | None = None,
        damage_bonus: int | None = None,
        edge: Advantage | None = None,
        damage: str | None = None,
        smite: int | None = None,
    ) -> None:
        await self.play.change(
            interaction,
            attack.attack,
            target,
            weapon,
            bonus,
            luck,
            character,
            style,
            cover,
            damage_bonus,
            edge,
            damage,
            smite,
        )
