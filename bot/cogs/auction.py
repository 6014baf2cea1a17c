"""Strain auctions."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest
from engine.rules import auction
from engine.views import suggestions


class Auctions(PlayCog):
    group = app_commands.Group(name="auction", description="Settle a contest by bidding Strain")

    @group.command(description="Start a Strain auction between two combatants")
    @describe(challenger="Who starts it", defender="Who resists", stakes="What the winner gets")
    @suggest(challenger=suggestions.anyone, defender=suggestions.targets)
    async def start(
        self, interaction: Interaction, challenger: str, defender: str, stakes: str | None = None
    ) -> None:
        await self.play.change(interaction, auction.start, challenger, defender, stakes)

    @group.command(name="yield", description="Give way in open bidding")
    @describe(character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def give_way(self, interaction: Interaction, character: str | None = None) -> None:
        await self.play.change(interaction, auction.give_way, character)

    @group.command(description="GM: settle the auction now. A missing bid is 0")
    async def close(self, interaction: Interaction) -> None:
        await self.play.change(interaction, auction.close)

    @group.command(description="GM: call the auction off. Nobody pays")
    async def cancel(self, interaction: Interaction) -> None:
        await self.play.change(interaction, auction.cancel)

    @app_commands.command(description="Bid Strain in the auction")
    @describe(amount="How much Strain", character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def bid(
        self, interaction: Interaction, amount: int, character: str | None = None
    ) -> None:
        await self.play.change(interaction, auction.bid, amount, character)
