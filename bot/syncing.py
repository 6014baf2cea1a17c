"""Keeping Discord's copy of the commands in step with ours."""

import logging
from typing import Any

from discord import app_commands
from discord.ext import commands
from discord.http import Route

from bot.delivery import SEND_ERRORS

log = logging.getLogger(__name__)

# What Discord stores of a command, an option or a choice. It works `dm_permission` out itself.
_STORED = (
    "name", "name_localizations", "description", "description_localizations", "value", "required",
    "autocomplete", "min_value", "max_value", "min_length", "max_length", "nsfw", "handler",
)  # fmt: skip
_IN_ANY_ORDER = ("contexts", "integration_types", "channel_types")
_IN_ORDER = ("options", "choices")


async def stale(bot: commands.Bot, application_id: int) -> list[str]:
    """The names of those that differ."""
    # discord.py's own call leaves the localisations out.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    stored = await bot.http.request(route, params={"with_localizations": "true"})
    theirs = [_shape(each) for each in stored]
    ours = [_shape(each) for each in await _payloads(bot.tree)]
    return sorted({each["name"] for each in ours + theirs if (each in ours) != (each in theirs)})


async def sync(bot: commands.Bot) -> None:
    """Only on a change, since Discord rations it. A failure leaves the last start's commands."""
    try:
        if await stale(bot, bot.application_id or 0):
            await bot.tree.sync()
            log.info("Synced the commands")
    except SEND_ERRORS as error:
        cause = f"{error} {getattr(error, 'text', '')}"
        log.error("Discord did not take the commands, so I will try at the next start: %s", cause)


async def _payloads(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    """What a sync would send."""
    if translator := tree.translator:
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    return [each.to_dict(tree) for each in tree.get_commands()]


def _shape(node: dict[str, Any]) -> dict[str, Any]:
    """Discord adds fields of its own, leaves out defaults, and sends permissions as text."""
    given = {k: v for k, v in node.items() if v is not False and v not in (None, {})}
    return {
        **{name: given.get(name) for name in _STORED},
        **{name: set(given.get(name, ())) for name in _IN_ANY_ORDER},
        **{name: [_shape(each) for each in given.get(name, ())] for name in _IN_ORDER},
        "type": given.get("type", 1),
        "permissions": str(given.get("default_member_permissions")),
    }
