"""The forecast."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from bot.flows.forecast import show_forecast
from engine.forecast.question import Question
from engine.state.encounter import MethodName
from engine.views import suggestions


class Forecasting(PlayCog):
    @app_commands.command(description="GM: play a fight a thousand times, and see how it goes")
    @describe(
        prepared="An encounter from your library",
        monsters="Such as: 3 orcs, ogre. With neither, the enemies who are here",
        method="The table's unless given",
        compare="Set the methods side by side",
    )
    @suggest(prepared=suggestions.prepared)
    @suggest_list(monsters=suggestions.monsters)
    async def forecast(
        self,
        interaction: Interaction,
        prepared: str | None = None,
        monsters: str | None = None,
        method: MethodName | None = None,
        compare: bool = False,
    ) -> None:
        await show_forecast(self.play, interaction, Question(prepared, monsters, method, compare))
