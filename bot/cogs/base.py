"""What the cogs share: the way to `Play`, and autocomplete."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.message import OPTION_TEXT, size
from bot.layout.card import OPTIONS
from bot.play import Play
from engine.errors import RuleError
from engine.views import suggestions

log = logging.getLogger(__name__)

T = TypeVar("T")
Interaction = discord.Interaction
Narrow = Callable[[Iterable[str], str], list[str]]

CHARACTER = "If not your own"

# Everything else is offered in servers only.
also_in_dms = app_commands.allowed_contexts(guilds=True, dms=True)


class PlayCog(commands.Cog):
    def __init__(self, play: Play) -> None:
        self.play = play


def suggest(**sources: suggestions.Source) -> Callable[[T], T]:
    return _autocomplete(sources, suggestions.best)


def suggest_list(**sources: suggestions.Source) -> Callable[[T], T]:
    return _autocomplete(sources, suggestions.continuing)


def _autocomplete(sources: dict[str, suggestions.Source], narrow: Narrow) -> Callable[[T], T]:
    callbacks = {option: _callback(source, narrow) for option, source in sources.items()}
    return app_commands.autocomplete(**callbacks)


def _callback(source: suggestions.Source, narrow: Narrow) -> Any:
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        cog = getattr(interaction.command, "binding", None)
        assert isinstance(cog, PlayCog)
        play = cog.play
        options = {name: str(value) for name, value in interaction.namespace if value}
        try:
            found = await play.see(
                interaction,
                lambda table, ctx: narrow(source(suggestions.Typing(table, ctx, options)), typed),
            )
        except RuleError:  # the other options are not filled in well enough yet
            return []
        except Exception as error:  # the command itself will report it
            log.warning("No suggestions in channel %s: %r", interaction.channel_id, error)
            return []
        fitting = [text for text in found[: 2 * OPTIONS] if size(text) <= OPTION_TEXT]
        return [app_commands.Choice(name=text, value=text) for text in fitting[:OPTIONS]]

    return complete


def user_id(user: discord.abc.User | None) -> int | None:
    return user.id if user else None
