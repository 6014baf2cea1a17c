"""Writing down a command or tap that asked first, and running it again once it is confirmed."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from engine.errors import RuleError

# Answers the interaction as though its data were this.
Router = Callable[[discord.Interaction, dict[str, Any]], Awaitable[None]]

_CONFIRMED = "confirmed"
_PARTS_OF_A_TAP = ("custom_id", "values", "components")


class QuestionClosed(RuleError):
    def __init__(self) -> None:
        super().__init__("That question has been answered, or has lapsed. Try it again.")


def is_confirmed(interaction: discord.Interaction) -> bool:
    return _CONFIRMED in interaction.extras


def written(interaction: discord.Interaction) -> str:
    """Only what the user gave. Of a user who was picked as an option, only the id is kept."""
    if command := interaction.command:
        asked = {"command": command.qualified_name, "options": dict(iter(interaction.namespace))}
        return json.dumps(asked, default=_by_id)
    data: dict[str, Any] = dict(interaction.data or {})
    return json.dumps({"tap": {part: data[part] for part in _PARTS_OF_A_TAP if part in data}})


def _by_id(picked: object) -> dict[str, int]:
    assert isinstance(picked, discord.User | discord.Member), "no move takes a file or a channel"
    return {"user": picked.id}


async def run(interaction: discord.Interaction, request: str, route_tap: Router) -> None:
    """Run what `written` wrote, as the answer to the tap that confirms it."""
    asked = json.loads(request)
    interaction.extras[_CONFIRMED] = True
    if "tap" in asked:
        await route_tap(interaction, asked["tap"])
        return
    command = _command(interaction.client, asked["command"])
    names = {parameter.display_name: parameter.name for parameter in command.parameters}
    options = {
        names[name]: await interaction.client.fetch_user(value["user"])
        if isinstance(value, dict)
        else value
        for name, value in asked["options"].items()
    }
    callback: Callable[..., Awaitable[None]] = command.callback
    cog = [command.binding] if command.binding else []
    await callback(*cog, interaction, **options)


def _command(client: discord.Client, name: str) -> app_commands.Command[Any, ..., Any]:
    assert isinstance(client, commands.Bot)
    for command in client.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name == name:
            return command
    raise QuestionClosed
