"""Running an encounter."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from engine.content.rulesets import Game
from engine.rules import declare, encounter, turns
from engine.state.encounter import MethodName
from engine.views import suggestions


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

    @app_commands.command(description="End the current turn and bring the next")
    async def draw(self, interaction: Interaction) -> None:
        await self.play.change(interaction, turns.draw)

    @app_commands.command(description="Say what you will do this round, in the inventory method")
    @describe(
        action="What you will do",
        magic="It is a spell, and so resolves last",
        character="Whom it is for, if not your own. The GM may name a group",
    )
    @suggest(character=suggestions.mine_or_groups)
    async def declare(
        self,
        interaction: Interaction,
        action: str,
        magic: bool = False,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, declare.declare, action, magic, character)
