"""Exact odds."""

from discord import app_commands
from discord.app_commands import describe

from bot.cards.odds import odds_card
from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.views import odds, suggestions


class Chances(PlayCog):
    @app_commands.command(description="Your exact chances of turns, Sanity and Luck")
    @describe(
        character=CHARACTER,
        source="Also show what this source or drain may cost",
        spell="Also show the chances of casting and advancing this spell",
    )
    @suggest(character=suggestions.patients, source=suggestions.sources, spell=suggestions.spells)
    async def odds(
        self,
        interaction: Interaction,
        character: str | None = None,
        source: str | None = None,
        spell: str | None = None,
    ) -> None:
        await self.play.look(
            interaction,
            lambda table, ctx: odds_card(odds.odds(table, ctx, character, source, spell)),
        )
