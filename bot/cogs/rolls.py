"""Plain rolls, and rolls on a random table."""

from discord import app_commands
from discord.app_commands import describe

from bot.cogs.base import Interaction, PlayCog, also_in_dms, suggest
from bot.play import History, Loaded
from engine.context import Context
from engine.errors import RuleError
from engine.rules import random_tables, rolls
from engine.views import suggestions


class Rolls(PlayCog):
    @app_commands.command(description="Roll dice, or on a random table")
    @describe(
        dice="Such as 2d6+1, d66 or 2d20kh1. A comment may follow",
        secret="Show it only to you, and in the GM's log",
        table="A random table from your library",
    )
    @suggest(table=suggestions.random_tables)
    @also_in_dms
    async def roll(
        self,
        interaction: Interaction,
        dice: str | None = None,
        secret: bool = False,
        table: str | None = None,
    ) -> None:
        def move(at: Loaded, ctx: Context) -> None:
            if table is not None and dice is None:
                random_tables.roll(at.table, ctx, table, secret)
            elif dice is not None and table is None:
                rolls.roll(at.table, ctx, dice, secret)
            else:
                raise RuleError("Give either `dice`, such as `2d6+1`, or a `table` of yours.")

        await self.play.record(interaction, History.KEEP, move)
