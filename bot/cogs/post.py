"""Standing orders."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import orders
from engine.views import suggestions


class ByPost(PlayCog):
    @app_commands.command(description="Leave standing orders, which are shown with your turn")
    @describe(text="Such as: Guard Bo. Or: none", character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def orders(
        self, interaction: Interaction, text: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, orders.leave_orders, text, character)
