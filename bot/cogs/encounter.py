"""Starting and ending an encounter."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from bot.flows import library as flows
from engine.content.rulesets import Game
from engine.rules import encounter, library
from engine.state.encounter import MethodName
from engine.views import suggestions


class Encounters(PlayCog):
    encounters = app_commands.Group(name="encounter", description="Start or end a fight")

    @encounters.command(description="GM: start an encounter, or switch its method from next round")
    @describe(
        method="How turns are decided. The table remembers it",
        game="Which rules to use. The table remembers it",
        prepared="Bring on an encounter from your library",
    )
    @suggest(prepared=suggestions.prepared)
    async def start(
        self,
        interaction: Interaction,
        method: MethodName | None = None,
        game: Game | None = None,
        prepared: str | None = None,
    ) -> None:
        await self.play.change(interaction, encounter.start, method, game, prepared)

    @encounters.command(description="GM: end the encounter. Visible enemies leave; the party stays")
    @describe(keep="Leave the living enemies on the table, hidden")
    async def end(self, interaction: Interaction, keep: bool = False) -> None:
        await self.play.change(interaction, encounter.end, keep)

    @encounters.command(description="Keep a list of monsters in your library, to start later")
    @describe(name="What you call it", monsters="Such as: 3 goblins, hidden troll")
    @suggest_list(monsters=suggestions.any_monsters)
    async def prepare(self, interaction: Interaction, name: str, monsters: str) -> None:
        await flows.edit(
            self.play, interaction, lambda table, ctx: library.prepare(table, ctx, name, monsters)
        )
