"""Offering to carry a channel's game into a new thread."""

import contextlib

import discord

from bot.buttons.tables import link_here
from bot.layout.card import Button, Card
from bot.recent import Recent
from bot.storage.database import Trouble
from bot.storage.records import DamagedTable
from bot.storage.store import Store
from engine.state.document import NewerFormat

_ANYWHERE = ("table", "library", "roll", "join", "encounter prepare")  # these need no game


def parent_of(interaction: discord.Interaction) -> int | None:
    channel = interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else None


class LinkOffers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._considered: Recent[tuple[int, int], None] = Recent(2000)

    async def offer(self, interaction: discord.Interaction) -> Card | None:
        """Offer a link once to those who play in the parent channel, if this thread has no GM."""
        parent, thread, user = parent_of(interaction), interaction.channel_id, interaction.user.id
        command = interaction.command
        if not (parent and thread and command) or (thread, user) in self._considered:
            return None
        self._considered[thread, user] = None
        return (
            None if command.name in ("link", "unlink") else await self._notice(thread, parent, user)
        )

    async def redirect(self, interaction: discord.Interaction) -> Card | None:
        """In an empty thread, point to the game in its parent. The usual refusal would mislead."""
        parent, thread, command = (
            parent_of(interaction),
            interaction.channel_id,
            interaction.command,
        )
        if not (parent and thread and command) or command.qualified_name.startswith(_ANYWHERE):
            return None
        notice = await self._notice(thread, parent, interaction.user.id, only_if_empty=True)
        return None if notice is None or notice.buttons else notice  # a GM has had the offer

    async def _notice(
        self, thread: int, parent: int, user: int, *, only_if_empty: bool = False
    ) -> Card | None:
        with contextlib.suppress(
            DamagedTable, NewerFormat, Trouble
        ):  # the command itself reports those
            here, there = await self._store.read(thread), await self._store.read(parent)
            if (
                here.table_id != thread
                or here.table.gms
                or (only_if_empty and here.table.combatants)
            ):
                return None
            said = f"This thread has a table of its own, apart from the game in <#{parent}>."
            if user in there.table.gms:
                link = Button("Link this thread", link_here.id(parent), "primary")
                return Card(said=[said, "Link it to play that game here."], buttons=[link])
            if there.table.gms and any(who.owner == user for who in there.table.combatants):
                return Card(said=[said, "The GM can bring that game here with `/table link`."])
        return None
