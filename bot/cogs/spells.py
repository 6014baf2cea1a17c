"""Spells."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import spells
from engine.views import suggestions


class Spells(PlayCog):
    @app_commands.command(description="Cast a spell, and apply what it does")
    @describe(
        spell="Such as Fire Bolt",
        targets="Such as: Orc 1, Orc 2",
        cost="In Stamina, for a spell that is in no pack",
        core="Crack a plasmic core instead. An Oops! then kills",
        bonus="Added to the target",
        undoing="For Undo: which spell. The newest unless given",
        character=CHARACTER,
        level="5e: the slot's level. The lowest that will do unless given",
    )
    @suggest(spell=suggestions.spells, character=suggestions.mine, undoing=suggestions.conditions)
    @suggest_list(targets=suggestions.targets)
    async def cast(
        self,
        interaction: Interaction,
        spell: str,
        targets: str | None = None,
        cost: int | None = None,
        core: bool = False,
        bonus: int | None = None,
        undoing: str | None = None,
        character: str | None = None,
        level: int | None = None,
    ) -> None:
        await self.play.change(
            interaction, spells.cast, spell, targets, cost, character, core, bonus, undoing, level
        )
