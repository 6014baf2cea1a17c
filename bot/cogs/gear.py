"""Items and Strain."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import gear
from engine.views import suggestions

_SOME = "Such as: sword, torch x2"


class Inventory(PlayCog):
    group = app_commands.Group(name="inventory", description="What you carry")

    @group.command(description="Add items to your slots")
    @describe(items="Such as: sword, plate armour (4), torch x3. (4) is slots", character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def add(self, interaction: Interaction, items: str, character: str | None = None) -> None:
        await self.play.change(interaction, gear.add, items, character)

    @group.command(description="Drop items on the ground")
    @describe(items=_SOME, character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def drop(
        self, interaction: Interaction, items: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.drop, items, character)

    @group.command(description="Pick items up from the ground")
    @describe(items=_SOME, character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.on_the_ground)
    async def take(
        self, interaction: Interaction, items: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.take, items, character)

    @group.command(description="Hand items to an ally or a porter")
    @describe(items=_SOME, to="Who gets them", character=CHARACTER)
    @suggest(to=suggestions.allies, character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def give(
        self, interaction: Interaction, items: str, to: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.give, items, to, character)

    @group.command(description="Put items in your three Fast slots, where they are free to grab")
    @describe(items=_SOME, character=CHARACTER, remove="Take them out of the Fast slots instead")
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def fast(
        self,
        interaction: Interaction,
        items: str,
        character: str | None = None,
        remove: bool = False,
    ) -> None:
        await self.play.change(interaction, gear.fast, items, character, remove)

    @app_commands.command(description="Take Strain, which fills slots until you rest")
    @describe(amount="1 unless given. Only the GM may go negative", character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def strain(
        self, interaction: Interaction, amount: int | None = None, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.strain, amount, character)
