"""The box."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, suggest
from engine.rules import box
from engine.views import suggestions


class TheBox(PlayCog):
    @app_commands.command(description="GM: what's in the box?")
    @describe(opener="Who opens it", row="1 to 6. Rolled unless given")
    @suggest(opener=suggestions.allies)
    async def box(
        self, interaction: Interaction, opener: str | None = None, row: int | None = None
    ) -> None:
        await self.play.change(interaction, box.open_box, opener, row)
