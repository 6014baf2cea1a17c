"""Your library."""

from typing import TYPE_CHECKING, Literal

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.buttons.library import ask_to_empty, catalogue
from bot.cards.library import entry_card, export_card
from bot.cogs.base import Interaction, PlayCog, suggest
from bot.flows import library as flows
from bot.layout.card import Card, merge
from engine.content.pack import SECTIONS, Pack, Section
from engine.content.rulesets import Game
from engine.parsing import names
from engine.rules import library
from engine.views import suggestions

_SECTIONS: dict[str | None, Section] = {one: section for section, one in SECTIONS.items()}
if TYPE_CHECKING:
    Kind = str
else:  # discord.py turns a Literal into the option's choices, but mypy cannot read a computed one
    Kind = Literal[tuple(_SECTIONS)]


class Library(PlayCog):
    group = app_commands.Group(name="library", description="What you keep for later, privately")

    @group.command(name="list", description="See what your library holds")
    @describe(kind="Only these")
    async def list_(self, interaction: Interaction, kind: Kind | None = None) -> None:
        await flows.look(self.play, interaction, lambda own: catalogue(own, _SECTIONS.get(kind)))

    @group.command(description="Read one entry, your own or built in")
    @describe(name="Which")
    @suggest(name=suggestions.readable)
    async def show(self, interaction: Interaction, name: str) -> None:
        def card_of(own: Pack) -> Card:
            return merge([entry_card(*each) for each in library.looked_up(own, name)])

        await flows.look(self.play, interaction, card_of)

    @group.command(description="Keep your character, a combatant from this table, or a horror")
    @describe(name="Who, or what the horror is called", drain="For a horror, such as 1/d6")
    @suggest(name=suggestions.keepable)
    async def save(self, interaction: Interaction, name: str, drain: str | None = None) -> None:
        await flows.edit(
            self.play, interaction, lambda table, ctx: library.save(table, ctx, name, drain)
        )

    @group.command(description="Paste a Troika! or 5e stat block, or a random table")
    async def paste(self, interaction: Interaction) -> None:
        await flows.ask_for_paste(self.play, interaction)

    @group.command(name="import", description="Add monsters, random tables or a pack from a file")
    @describe(file="JSON, YAML, Markdown, CSV or text, up to 25 MB")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await flows.import_file(self.play, interaction, file)

    @group.command(description="Get your library as a file")
    async def export(self, interaction: Interaction) -> None:
        await flows.look(self.play, interaction, export_card)

    @group.command(description="Remove an entry. Tables that use it keep their copy")
    @describe(
        name="Which. Or: everything",
        kind="Where two kinds share the name",
        game="Where both games have the name",
    )
    @suggest(name=suggestions.kept)
    async def remove(
        self,
        interaction: Interaction,
        name: str,
        kind: Kind | None = None,
        game: Game | None = None,
    ) -> None:
        section = _SECTIONS.get(kind)
        if names.fold(name) == "everything" and game is None:
            await flows.look(self.play, interaction, lambda own: ask_to_empty(own, section))
        else:
            await flows.edit(
                self.play,
                interaction,
                lambda _, ctx: library.remove(ctx.library, name, section, game),
            )
