"""Looking things up."""

from discord import app_commands
from discord.app_commands import describe

from bot.buttons.lookup import looked_up
from bot.cogs.base import Interaction, PlayCog, suggest
from engine.views import lookup


class Lookup(PlayCog):
    @app_commands.command(description="Read a spell, weapon, condition, madness or rule")
    @describe(name="Such as Fireball, prone or cover. A GM can name a monster or a table")
    @suggest(name=lambda at: lookup.titles(at.table, at.ctx))
    async def lookup(self, interaction: Interaction, name: str) -> None:
        await self.play.look(interaction, lambda table, ctx: looked_up(table, ctx, name))
