"""Sanity, conditions, time, rest and the box."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.events.downtime import RestPlace
from engine.rules import box, conditions, downtime, madness, sanity
from engine.views import suggestions

_SOURCE = "A source such as Ghost, or a drain such as 1/d6"


class Horrors(PlayCog):
    condition = app_commands.Group(name="condition", description="Fire, poison, spells and madness")

    @app_commands.command(description="Test your Sanity. On its own, it answers a waiting test")
    @describe(
        source=_SOURCE, character=CHARACTER, secret="Show it only to you, and in the GM's log"
    )
    @suggest(source=suggestions.sources, character=suggestions.mine)
    async def sanity(
        self,
        interaction: Interaction,
        source: str | None = None,
        character: str | None = None,
        secret: bool = False,
    ) -> None:
        await self.play.change(interaction, sanity.sanity, source, character, secret)

    @app_commands.command(description="GM: ask the party for a Sanity test")
    @describe(source=_SOURCE, name="What they see", who="Such as: Ada, Bo. Everyone unless given")
    @suggest(source=suggestions.sources)
    @suggest_list(who=suggestions.characters)
    async def horror(
        self, interaction: Interaction, source: str, name: str | None = None, who: str | None = None
    ) -> None:
        await self.play.change(interaction, sanity.horror, source, name, who)

    @app_commands.command(description="GM: roll or pick a d66 madness")
    @describe(character="Who goes mad", row="Such as 13 or Panic. Rolled unless given")
    @suggest(character=suggestions.characters, row=suggestions.rows)
    async def madness(
        self, interaction: Interaction, character: str, row: str | None = None
    ) -> None:
        await self.play.change(interaction, madness.madness, character, row)

    @condition.command(name="add", description="GM: put a condition on someone")
    @describe(
        target="A combatant, or a whole group",
        name="Such as Burning",
        duration="Such as 3 rounds, next turn, d6 days or scene. Until you end it, unless given",
        whose="Count the turns on this combatant, such as the caster",
        modifier="Added to all their rolls, such as -2",
        damage="Dealt at each End of Round, such as d6",
        loses_turns="They lose their turns, and cannot defend",
    )
    @suggest(
        target=suggestions.mine_or_groups, duration=suggestions.durations, whose=suggestions.anyone
    )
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
        )

    @condition.command(name="end", description="GM: end a condition or a madness")
    @describe(target="A combatant, or a whole group", name="The condition")
    @suggest(target=suggestions.mine_or_groups, name=suggestions.conditions)
    async def condition_end(self, interaction: Interaction, target: str, name: str) -> None:
        await self.play.change(interaction, conditions.end, target, name)

    @app_commands.command(description="GM: move the game clock")
    @describe(amount="Such as 1 turn, 2 days, scene or session")
    @suggest(amount=suggestions.spans)
    async def time(self, interaction: Interaction, amount: str) -> None:
        await self.play.change(interaction, downtime.pass_time, amount)

    @app_commands.command(description="GM: let the party rest")
    @describe(
        place="A safe night restores Sanity, a rough one does not, and a breather eases only "
        "Strain",
        who="Such as: Ada, Bo. Everyone unless given",
        strain="How much Strain a breather clears. All of it unless given",
    )
    @suggest_list(who=suggestions.allies)
    async def rest(
        self,
        interaction: Interaction,
        place: RestPlace,
        who: str | None = None,
        strain: int | None = None,
    ) -> None:
        await self.play.change(interaction, downtime.rest, place, who, strain)

    @app_commands.command(description="GM: what's in the box?")
    @describe(opener="Who opens it", row="1 to 6. Rolled unless given")
    @suggest(opener=suggestions.allies)
    async def box(
        self, interaction: Interaction, opener: str | None = None, row: int | None = None
    ) -> None:
        await self.play.change(interaction, box.open_box, opener, row)
