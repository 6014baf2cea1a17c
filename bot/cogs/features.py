"""5e initiative features."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import features
from engine.views import suggestions


class Features(PlayCog):
    feature = app_commands.Group(name="feature", description="5e initiative features")

    @feature.command(name="add", description="Take a 5e feature that gives extra tokens")
    @describe(feature="Such as Alert or Thief's Reflexes", character=CHARACTER)
    @suggest(feature=suggestions.features, character=suggestions.mine)
    async def feature_add(
        self, interaction: Interaction, feature: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, features.add, feature, character)

    @feature.command(name="remove", description="Give up a 5e feature")
    @describe(feature="One that the character has", character=CHARACTER)
    @suggest(feature=suggestions.own_features, character=suggestions.mine)
    async def feature_remove(
        self, interaction: Interaction, feature: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, features.remove, feature, character)
