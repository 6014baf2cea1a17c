"""Several gear changes in a row are one card."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord

from bot.cards import message
from bot.deferring import is_deferred
from bot.delivery import SEND_ERRORS, ToInteraction, missing
from bot.layout.card import Card, Reply
from bot.recent import Recent
from bot.requests import Request, Responder
from engine.events import gear, health
from engine.events.base import Audience, Event

# The bot cannot see the chat, so after a while it assumes that the card has scrolled away.
_IN_A_ROW_SECONDS = 120
_MOST_LINES = 20
_OF_GEAR = (
    gear.ItemsMoved, gear.Gained, gear.LoadChanged, gear.Rearmed, gear.Rummaged, gear.SupplyLeft,
    gear.ActionSpent, health.Healed,
)  # fmt: skip


@dataclass(frozen=True)
class _Posted:
    actor: int
    at: float
    message: int
    card: Card


class GearCards:
    """Each channel's last public card, if it was about gear. After a restart, a new one begins."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._last: Recent[int, _Posted] = Recent(500)

    def interrupt(self, channel: int | None) -> None:
        self._last.pop(channel or 0, None)

    async def deliver(
        self, request: Request, responder: Responder, reply: Reply, events: Sequence[Event]
    ) -> int | None:
        """Show any move. Only a public card ends a run, or its ending would betray a secret."""
        card, place = reply.public, request.place
        if card is None or place is None:
            return await responder.deliver(reply, saved=True)
        last = self._last.pop(place.channel, None)
        if not (isinstance(responder, ToInteraction) and _only_gear(card, events)):
            return await responder.deliver(reply, saved=True)
        if last and _continues(last, request, card) and not missing(responder.interaction):
            card = _joined(last.card, card, responder.interaction)
            shown = await self._extend(place.channel, last.message, card, responder, reply)
        else:
            shown = await responder.deliver(reply, saved=True)
        if shown:
            self._last[place.channel] = _Posted(request.actor, request.now, shown, card)
        return shown

    async def _extend(
        self, channel: int, posted: int, card: Card, responder: ToInteraction, reply: Reply
    ) -> int | None:
        earlier = self._client.get_partial_messageable(channel).get_partial_message(posted)
        interaction, embed, view = responder.interaction, message.embed(card), message.view(card)
        if reply.private:
            await responder.deliver(replace(reply, public=None), saved=True)
            with contextlib.suppress(*SEND_ERRORS):
                await earlier.edit(embed=embed, view=view, allowed_mentions=message.mentions(card))
                return posted
            return await responder.announce(card)
        tapped = interaction.message and interaction.message.id == posted
        if tapped and not await is_deferred(interaction):
            with contextlib.suppress(*SEND_ERRORS):
                await interaction.response.edit_message(embed=embed, view=view)
                return posted
        # A command must be answered, so its answer takes the earlier card's place.
        if shown := await responder.deliver(Reply(card), saved=True):
            with contextlib.suppress(*SEND_ERRORS):
                await earlier.delete()
        return shown


def _only_gear(card: Card, events: Sequence[Event]) -> bool:
    public = [event for event in events if event.audience is Audience.TABLE]
    return (
        any(isinstance(event, gear.ItemsMoved) for event in public)
        and all(isinstance(event, _OF_GEAR) for event in public)
        and not (card.pings or card.prompts)
    )


def _continues(last: _Posted, request: Request, card: Card) -> bool:
    return (
        last.actor == request.actor
        and request.now - last.at <= _IN_A_ROW_SECONDS
        and len(last.card.lines) + len(card.lines) <= _MOST_LINES
    )


def _joined(earlier: Card, card: Card, interaction: discord.Interaction) -> Card:
    """The earlier card's offers stand, but for the one that has just been taken."""
    tapped, fresh = dict(interaction.data or {}).get("custom_id"), {b.label for b in card.buttons}
    kept = [b for b in earlier.buttons if b.id != tapped and b.label not in fresh]
    return replace(card, lines=[*earlier.lines, *card.lines], buttons=[*kept, *card.buttons])
