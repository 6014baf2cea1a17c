"""Time and rest."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from engine.events.downtime import RestPlace
from engine.rules import downtime
from engine.views import suggestions


class Downtime(PlayCog):
    @app_commands.command(description="GM: move the game clock")
    @describe(amount="Such as 1 turn, 2 days, scene or session")
    @suggest(amount=suggestions.spans)
    async def time(self, interaction: Interaction, amount: str) -> None:
        await self.play.change(interaction, downtime.pass_time, amount)

    @app_commands.command(description="GM: let the party rest")
    @describe(
        place="A safe night restores Sanity, and a rough one does not. A breather eases Strain. "
        "Short is 5e's",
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
