"""Making a character, and its sheet."""

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.buttons.sheet import panel
from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, user_id
from bot.flows.characters import join_from_file
from engine.rules import joining
from engine.views import suggestions


class Characters(PlayCog):
    @app_commands.command(description="Make a character. What you leave out is rolled")
    @describe(
        name="Your display name unless given",
        stamina="2d6+12 unless given. In 5e, your HP",
        luck="d6+6 unless given",
        skill="d3+3 unless given",
        sanity="d6+6 unless given",
        player="GM: make it for this player",
        background="random, a name or a d66. It brings skills, spells and kit",
        saved="A character from your library",
        ac="5e: your Armour Class",
        attacks="5e: such as Longsword +5: 1d8+3",
        calling="5e: a class, or random. It fills the whole sheet",
        level="5e: 1 to 20, with a class. 1 unless given",
        file="5e: JSON from Foundry, D&D Beyond or Improved Initiative. Again for a new level",
    )
    @app_commands.rename(calling="class")
    @suggest(
        background=suggestions.backgrounds, saved=suggestions.saved, calling=suggestions.classes
    )
    async def join(
        self,
        interaction: Interaction,
        name: str | None = None,
        stamina: int | None = None,
        luck: int | None = None,
        skill: int | None = None,
        sanity: int | None = None,
        player: discord.User | None = None,
        background: str | None = None,
        saved: str | None = None,
        ac: int | None = None,
        attacks: str | None = None,
        calling: str | None = None,
        level: int | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        wish = joining.Wish(
            (player or interaction.user).display_name,
            name, stamina, luck, skill, sanity, user_id(player), background, saved, ac, attacks,
            calling, level,
        )  # fmt: skip
        if file is None:
            await self.play.change(interaction, joining.grant, wish)
        else:
            await join_from_file(self.play, interaction, wish, file)

    @app_commands.command(description="See a character's stats, conditions and slots, privately")
    @describe(character=CHARACTER)
    @suggest(character=suggestions.anyone)
    async def sheet(self, interaction: Interaction, character: str | None = None) -> None:
        await self.play.look(interaction, lambda table, ctx: panel(table, ctx, character))
