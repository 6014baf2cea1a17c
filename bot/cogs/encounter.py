"""Starting and ending an encounter."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog
from engine.content.rulesets import Game
from engine.rules import encounter
from engine.state.encounter import MethodName


class Encounters(PlayCog):
    encounters = app_commands.Group(name="encounter", description="Start or end a fight")

    @encounters.command(description="GM: start an encounter, or switch its method from next round")
    @describe(
        method="How turns are decided. The table remembers it",
        game="Which rules to use. The table remembers it",
    )
    async def start(
        self, interaction: Interaction, method: MethodName | None = None, game: Game | None = None
    ) -> None:
        await self.play.change(interaction, encounter.start, method, game)

    @encounters.command(description="GM: end the encounter. Visible enemies leave; the party stays")
    async def end(self, interaction: Interaction) -> None:
        await self.play.change(interaction, encounter.end)
