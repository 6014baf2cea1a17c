"""Money."""

from discord import app_commands
from discord.app_commands import describe

from bot.cards.money import purses_card
from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import money
from engine.views import suggestions
from engine.views.money import looked_up


class Money(PlayCog):
    @app_commands.command(description="See your purse, or gain, spend or pay money")
    @describe(
        amount="+12 gains and -5 spends. In 5e, name the coins: 3 gp 5 sp",
        to="Whom to pay",
        who="GM: share it among these. Such as: party",
        character=CHARACTER,
    )
    @suggest(to=suggestions.anyone, character=suggestions.mine)
    @suggest_list(who=suggestions.sharers)
    async def money(
        self,
        interaction: Interaction,
        amount: str | None = None,
        to: str | None = None,
        who: str | None = None,
        character: str | None = None,
    ) -> None:
        if amount is None and to is None:
            await self.play.look(
                interaction, lambda table, ctx: purses_card(looked_up(table, ctx, who or character))
            )
        else:
            await self.play.change(interaction, money.money, amount, to, who, character)
