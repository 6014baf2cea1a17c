"""Getting a reply to Discord, even when the interaction has gone stale."""

import contextlib
import logging
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

import discord

from bot.cards import message
from bot.deferring import SEND_ERRORS as SEND_ERRORS
from bot.deferring import defer, is_deferred, take_notice
from bot.layout.card import Card, Reply, line
from bot.recent import Recent
from engine.errors import RuleError
from engine.parsing import names
from engine.values import value

log = logging.getLogger(__name__)

_ALREADY_ACKNOWLEDGED = 40060
_UNPOSTED = "unposted"
_TOO_SLOW = "That took me too long to open. Please try again."
_WARNED: WeakKeyDictionary[discord.Client, Recent[object, None]] = WeakKeyDictionary()


async def deliver(interaction: discord.Interaction, reply: Reply, *, saved: bool) -> int | None:
    """Returns the public message's id. A `saved` change is posted if replying fails."""
    if not (reply.public or reply.private or reply.form):
        reply = replace(reply, private=Card())  # every command gets an answer
    public, private = reply.public, reply.private
    if await is_deferred(interaction):  # in private, and then no form can open
        await whisper(interaction, line(_TOO_SLOW) if reply.form else private or Card())
        return await _announce(interaction, public) if public else None
    if reply.form or reply.in_place:
        await _open_or_replace(interaction, reply)
        return await _announce(interaction, public) if public else None
    if public is None or (private and reply.private_first):
        await whisper(interaction, private)
        return await _announce(interaction, public) if public else None
    tapped = _tapped_card(interaction) if reply.succeeds else None
    whole = _with_story_of(tapped, public) if tapped and reply.succeeds != "after" else None
    if tapped and whole and reply.succeeds == "within" and await _edit(interaction, whole):
        await whisper(interaction, private, follow_up=True)
        return tapped.id
    superseded = whole is not None and reply.succeeds == "instead" and whole.story != public.story
    public = whole if whole and superseded else public
    try:
        shown = (await interaction.response.send_message(**message.arguments(public))).message_id
    except SEND_ERRORS as error:
        log.warning("Could not answer interaction %s: %s", interaction.id, _why(error))
        # "Already acknowledged" means that an attempt which seemed to fail got through.
        if getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
            return await _announce(interaction, public) if saved else None
        shown = None
    await whisper(interaction, private, follow_up=True)
    if tapped:
        with contextlib.suppress(*SEND_ERRORS):  # its buttons are stale, so they do no harm
            if superseded:
                await tapped.delete()
            else:
                await tapped.edit(view=None, allowed_mentions=discord.AllowedMentions.none())
    return shown


def _tapped_card(interaction: discord.Interaction) -> discord.Message | None:
    tapped = interaction.message
    return tapped if tapped and not tapped.flags.ephemeral else None


def _with_story_of(tapped: discord.Message, card: Card) -> Card | None:
    """None if the two together would be too long."""
    earlier = (tapped.embeds[0].description or "") if tapped.embeds[1:] else ""
    gap = [""] if earlier and card.story else []
    longer = replace(card, story=[*earlier.splitlines(), *gap, *card.story])
    short = len(longer.story) <= message.LINES and sum(map(len, longer.story)) <= message.STORY // 2
    return longer if short else None


async def _edit(interaction: discord.Interaction, card: Card) -> bool:
    """Returns whether that worked."""
    arguments = message.arguments(card)
    arguments["view"] = message.view(card, edition=interaction.id % 99_999 + 1)
    try:
        await interaction.response.edit_message(**arguments)
    except SEND_ERRORS as error:
        log.warning("Could not answer interaction %s: %s", interaction.id, _why(error))
        return getattr(error, "code", None) == _ALREADY_ACKNOWLEDGED
    return True


async def download(interaction: discord.Interaction, file: discord.Attachment) -> bytes:
    await defer(interaction)
    try:
        return await file.read()
    except SEND_ERRORS:
        raise RuleError("I could not download that file. Please try again.") from None


async def _open_or_replace(interaction: discord.Interaction, reply: Reply) -> None:
    try:
        if reply.form:
            await interaction.response.send_modal(message.modal(reply.form))
        elif card := reply.private:
            await interaction.response.edit_message(
                embed=message.embed(card),
                view=message.view(card, edition=interaction.id % 99_999 + 1),
            )
    except SEND_ERRORS as error:
        log.warning("Could not answer interaction %s: %s", interaction.id, _why(error))


async def whisper(
    interaction: discord.Interaction, card: Card | None, *, follow_up: bool = False
) -> None:
    if card is None:
        return
    arguments = message.arguments(card)
    try:
        if await take_notice(interaction):
            files = [arguments.pop("file")] if card.upload else []
            await interaction.edit_original_response(attachments=files, **arguments)
        elif follow_up or interaction.response.is_done():
            await interaction.followup.send(ephemeral=True, **arguments)
        else:
            await interaction.response.send_message(ephemeral=True, **arguments)
    except SEND_ERRORS as error:
        log.warning("Could not answer interaction %s privately: %s", interaction.id, _why(error))


@value
class Draft:
    """A private card that is rewritten as work goes on. For a tap, it is the card tapped."""

    interaction: discord.Interaction

    @classmethod
    async def begin(cls, interaction: discord.Interaction) -> "Draft":
        if not await take_notice(interaction):
            await interaction.response.defer(ephemeral=True)
        return cls(interaction)

    async def show(self, card: Card) -> None:
        arguments: dict[str, Any] = {"view": None, **message.arguments(card)}
        files = [arguments.pop("file")] if card.upload else []
        try:
            await self.interaction.edit_original_response(attachments=files, **arguments)
        except SEND_ERRORS as error:
            log.warning("Could not edit the answer to %s: %s", self.interaction.id, _why(error))


def missing(interaction: discord.Interaction) -> str:
    """The permissions that the bot lacks for posting here by itself, in words."""
    sending = (
        "send_messages_in_threads"
        if isinstance(interaction.channel, discord.Thread)
        else "send_messages"
    )
    lacking = [
        name.replace("_", " ").title().replace(" In ", " in ")
        for name in ("view_channel", sending, "embed_links")
        if interaction.guild_id and not getattr(interaction.app_permissions, name)
    ]
    return names.listed(lacking)


def advice(lacking: str) -> str:
    return f"I need {lacking} here. In a private channel or thread, add me to it."


async def _announce(interaction: discord.Interaction, card: Card) -> int | None:
    """Post an ordinary message, which shows nothing of the command behind it. Failing that, a
    follow-up needs no permission."""
    assert interaction.channel_id
    lacking = missing(interaction)
    shown = None if lacking else await _post(interaction.client, interaction.channel_id, card)
    interaction.extras[_UNPOSTED] = shown is None
    if shown is None and interaction.response.is_done():
        try:
            await interaction.followup.send(**message.arguments(card))
            interaction.extras[_UNPOSTED] = False
        except SEND_ERRORS:
            excuse = "That is saved, but I could not post it for the others."
            await whisper(interaction, replace(card, notes=[excuse], content="", pings=[]))
        await ToInteraction(interaction).warn_if_barred("I cannot post here by myself.")
    return shown


def _why(error: Exception) -> str:
    # An aiohttp error's own text can hold the URL, and so the interaction's token.
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


@value
class ToInteraction:
    interaction: discord.Interaction

    @property
    def failed_to_post(self) -> bool:
        """Whether every way of showing the public card has failed."""
        return bool(self.interaction.extras.get(_UNPOSTED))

    async def deliver(self, reply: Reply, *, saved: bool) -> int | None:
        return await deliver(self.interaction, reply, saved=saved)

    async def announce(self, card: Card) -> int | None:
        return await _announce(self.interaction, card)

    async def warn_if_barred(self, consequence: str) -> None:
        """Once for each person in a channel."""
        told = self.interaction.channel_id, self.interaction.user.id, consequence
        warned = _WARNED.setdefault(self.interaction.client, Recent(1000))
        if (remedy := self._remedy()) and told not in warned:
            warned[told] = None
            await whisper(self.interaction, line(f"{consequence} {remedy}"))

    def _remedy(self) -> str | None:
        client, guild = self.interaction.client, self.interaction.guild_id
        if guild and client.is_ready() and client.get_guild(guild) is None:
            return "This server has my commands but not my bot user. Invite me again to add it."
        return advice(lacking) if (lacking := missing(self.interaction)) else None


@value
class ToChannel:
    """For a move that nobody typed. With no caller, nothing private is shown."""

    client: discord.Client
    channel: int

    async def deliver(self, reply: Reply, *, saved: bool) -> int | None:
        return await _post(self.client, self.channel, reply.public) if reply.public else None


async def _post(client: discord.Client, channel: int, card: Card) -> int | None:
    try:
        return (await client.get_partial_messageable(channel).send(**message.arguments(card))).id
    except SEND_ERRORS as error:
        log.warning("Could not post in channel %s: %s", channel, _why(error))
        return None
