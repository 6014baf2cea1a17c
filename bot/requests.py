"""Who asks for a move, and where its answer goes. Neither needs an interaction."""

from typing import Protocol

import discord

from bot import replay, threads
from bot.layout.card import Reply
from bot.storage.records import Place
from engine.errors import RuleError
from engine.values import value

# Options that the public card shows anyway. Any other, given with an enemy, is treated as secret.
_PLAIN_OPTIONS = frozenset({
    "action", "amount", "area", "challenger", "character", "count", "defender", "duration", "kind",
    "loses_turns", "magic", "modifier", "name", "opener", "row", "stakes", "target", "who", "whose",
    "effect", "reason", "spell", "style", "targets", "half", "temporary", "edge", "ability",
})  # fmt: skip
_ALSO_PLAIN = {"condition add": {"damage"}}


@value
class Request:
    place: Place | None  # None in a DM, where nothing is stored
    actor: int
    key: int  # a request with a key that has been applied is not applied again
    now: float
    manages_server: bool = False
    plain: bool = True  # it shows no option that might be a secret
    bare: bool = False  # it names nothing from a pack, so no library is loaded for it
    # By `time.perf_counter`. If the move starts any later, Discord will have given up on it.
    start_by: float | None = None
    confirmed: bool = False  # its sender was asked first, and said yes
    tapped: int | None = None  # the message whose control was used
    heavy: bool = False  # it brings in a whole table, so it is worked on another thread


class Responder(Protocol):
    async def deliver(self, reply: Reply, *, saved: bool) -> int | None:
        """Returns the public message's id."""


def request_of(
    interaction: discord.Interaction, *, bare: bool = False, start_by: float | None = None
) -> Request:
    command = interaction.command
    given = {name for name, _ in interaction.namespace} if command else set()
    return Request(
        place_of(interaction) if interaction.guild_id and interaction.channel_id else None,
        interaction.user.id,
        interaction.id,
        interaction.created_at.timestamp(),
        interaction.permissions.manage_guild,
        given - _PLAIN_OPTIONS <= _ALSO_PLAIN.get(command.qualified_name if command else "", set()),
        bare,
        start_by,
        replay.is_confirmed(interaction),
        interaction.message.id if interaction.message else None,
    )


def place_of(interaction: discord.Interaction) -> Place:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise RuleError("Tables are in servers. Here there are only `/roll` and `/help`.")
    return Place(interaction.channel_id, interaction.guild_id, threads.parent_of(interaction))
