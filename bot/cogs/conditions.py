"""Adding and ending conditions."""

from typing import Literal

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from engine.rules import conditions
from engine.views import suggestions


class Conditions(PlayCog):
    condition = app_commands.Group(name="condition", description="Fire, poison, spells and madness")

    @condition.command(name="add", description="Put a condition on your own or, as GM, on anyone")
    @describe(
        target="A combatant, a group or a list",
        name="Such as Burning",
        duration="Such as 3 rounds, next turn, d6 days or scene. Until you end it, unless given",
        whose="Count the turns on this combatant, such as the caster",
        modifier="Added to all their rolls, such as -2",
        damage="Dealt at each End of Round, such as d6",
        loses_turns="They lose their turns, and cannot defend",
        effect="One of Troika!'s own, which the bot then runs",
    )
    @suggest(duration=suggestions.durations, whose=suggestions.anyone)
    @suggest_list(target=suggestions.mine_or_groups)
    async def condition_add(
        self,
        interaction: Interaction,
        target: str,
        name: str,
        duration: str | None = None,
        whose: str | None = None,
        modifier: int | None = None,
        damage: str | None = None,
        loses_turns: bool = False,
        effect: Literal["knocked_down", "drowning", "fire", "poison"] | None = None,
    ) -> None:
        await self.play.change(
            interaction,
            conditions.add,
            target,
            name,
            duration,
            whose,
            modifier,
            damage,
            loses_turns,
            effect,
        )

    @condition.command(
        name="end", description="End a condition that you put on yourself or, as GM, any"
    )
    @describe(target="A combatant, a group or a list", name="The condition")
    @suggest(target=suggestions.mine_or_groups, name=suggestions.conditions)
    async def condition_end(self, interaction: Interaction, target: str, name: str) -> None:
        await self.play.change(interaction, conditions.end, target, name)
