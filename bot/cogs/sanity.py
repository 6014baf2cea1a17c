"""Sanity tests and horrors."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import sanity
from engine.views import suggestions

_SOURCE = "Such as Ghost, or 1/d6"


class Sanity(PlayCog):
    @app_commands.command(description="Test your Sanity. On its own, it answers a waiting test")
    @describe(source=_SOURCE, character=CHARACTER, secret="For you and the GM alone")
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
    @describe(source=_SOURCE, name="What they see", who="Everyone unless given")
    @suggest(source=suggestions.sources)
    @suggest_list(who=suggestions.characters)
    async def horror(
        self, interaction: Interaction, source: str, name: str | None = None, who: str | None = None
    ) -> None:
        await self.play.change(interaction, sanity.horror, source, name, who)
