"""Items and Strain."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, suggest_list
from engine.rules import gear, handling
from engine.views import suggestions

_SOME = "Such as: sword, torch x2"


class Inventory(PlayCog):
    group = app_commands.Group(name="inventory", description="What you carry")

    @group.command(description="Add items to your slots")
    @describe(items="Such as: sword, 20 arrows", character=CHARACTER)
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

    @group.command(description="Wield a weapon, or wear armour or a shield")
    @describe(items="Such as: sword, mail", character=CHARACTER, remove="Put them away instead")
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.equippable)
    async def equip(
        self,
        interaction: Interaction,
        items: str,
        remove: bool = False,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, handling.equip, items, character, remove)

    @group.command(description="Get something into your hand. In a fight that can take the action")
    @describe(items="Such as: rope", character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def grab(
        self, interaction: Interaction, items: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, handling.grab, items, character)

    @group.command(description="Spend something. A provision heals d6")
    @describe(items="Such as: provision, coins x5", character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def use(self, interaction: Interaction, items: str, character: str | None = None) -> None:
        await self.play.change(interaction, handling.use, items, character)

    @group.command(description="Destroy items")
    @describe(
        items="Such as: torch x2. Or: everything",
        ground="GM: clear them from the ground",
        character=CHARACTER,
    )
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.discardable)
    async def discard(
        self,
        interaction: Interaction,
        items: str,
        ground: bool = False,
        character: str | None = None,
    ) -> None:
        await self.play.change(interaction, gear.discard, items, character, ground)

    @group.command(description="Move items to the top of your list, where they are easier to grab")
    @describe(items="Such as: knife, rope", character=CHARACTER)
    @suggest(character=suggestions.mine)
    @suggest_list(items=suggestions.carried)
    async def order(
        self, interaction: Interaction, items: str, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.order, items, character)

    @app_commands.command(description="Take Strain, which fills slots until you rest")
    @describe(amount="1 unless given. Only the GM may go negative", character=CHARACTER)
    @suggest(character=suggestions.mine)
    async def strain(
        self, interaction: Interaction, amount: int | None = None, character: str | None = None
    ) -> None:
        await self.play.change(interaction, gear.strain, amount, character)
