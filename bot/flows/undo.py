"""Taking back the last change."""

import discord

from bot.buttons.screen import screen_panel
from bot.play import History, Loaded, Play
from engine.context import Context
from engine.rules import permits, screen, tables


async def undo(play: Play, interaction: discord.Interaction, seen: int | None = None) -> None:
    """From the screen, `seen` is the fingerprint of the table that it showed."""

    def move(at: Loaded, ctx: Context) -> None:
        if at.damaged:
            permits.undo_damaged(at.table, ctx)
        elif seen is not None:
            screen.require_unchanged(at.table, ctx, seen)
        tables.undo(at.table, ctx, at.previous, at.headline)

    await play.record(interaction, History.POP, move, None if seen is None else screen_panel)
