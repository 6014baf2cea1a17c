"""Keeping Discord's copy of the commands in step with ours."""

import logging
from typing import Any

from discord.ext import commands

from bot.delivery import SEND_ERRORS

log = logging.getLogger(__name__)


async def stale(bot: commands.Bot, application_id: int) -> list[str]:
    """The names of those that differ."""
    theirs = {_shape(each) for each in await bot.http.get_global_commands(application_id)}
    ours = {_shape(command.to_dict(bot.tree)) for command in bot.tree.get_commands()}
    return sorted({shape[0] for shape in ours ^ theirs})


async def sync(bot: commands.Bot) -> None:
    """Only on a change, since Discord rations it. A failure leaves the last start's commands."""
    try:
        if await stale(bot, bot.application_id or 0):
            await bot.tree.sync()
            log.info("Synced the commands")
    except SEND_ERRORS as error:
        cause = f"{error} {getattr(error, 'text', '')}"
        log.error("Discord did not take the commands, so I will try at the next start: %s", cause)


def _shape(node: Any) -> tuple[Any, ...]:
    """What matters of a command or option. Discord adds fields and leaves out defaults."""
    return (
        node["name"],
        node.get("description"),
        node.get("type", 1),
        bool(node.get("required")),
        bool(node.get("autocomplete")),
        frozenset(node.get("contexts") or ()),
        frozenset(node.get("channel_types") or ()),
        tuple(choice["value"] for choice in node.get("choices") or ()),
        tuple(_shape(option) for option in node.get("options") or ()),
    )
