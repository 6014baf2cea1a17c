"""Making a character, and its sheet."""

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.buttons.sheet import panel
from bot.cogs.base import CHARACTER, Interaction, PlayCog, suggest, user_id
from engine.context import Context
from engine.rules import characters
from engine.state.table import Table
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
    )
    @suggest(background=suggestions.backgrounds, saved=suggestions.saved)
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
    ) -> None:
        def move(table: Table, ctx: Context) -> None:
            kept = None if saved is None else characters.saved_as(ctx, saved)
            usual = kept.name if kept else (player or interaction.user).display_name
            stats = stamina, luck, skill, sanity
            called, owner = usual if name is None else name, user_id(player)
            characters.join(table, ctx, called, *stats, owner, background, ac, attacks, kept)

        await self.play.change(interaction, move)

    @app_commands.command(description="See a character's stats, conditions and slots, privately")
    @describe(character=CHARACTER)
    @suggest(character=suggestions.anyone)
    async def sheet(self, interaction: Interaction, character: str | None = None) -> None:
        await self.play.look(interaction, lambda table, ctx: panel(table, ctx, character))
