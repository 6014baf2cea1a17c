"""Catching up: status, log, odds and help."""

from discord import app_commands
from discord.app_commands import describe

from bot import errands
from bot.cards import compose
from bot.cards.card import Reply
from bot.cards.help import Topic, help_card
from bot.cards.odds import odds_card
from bot.cards.status import screen_card, status_card
from bot.cogs.base import CHARACTER, Interaction, PlayCog, also_in_dms, suggest
from engine.context import Context
from engine.state.table import Table
from engine.views import odds, status, suggestions, tables


class Overview(PlayCog):
    @app_commands.command(description="Whose turn it is and who is waited for, with fresh buttons")
    @describe(pin="GM: keep a live board pinned here, or with False take it down")
    async def status(self, interaction: Interaction, pin: bool | None = None) -> None:
        if pin is None:
            await self.play.look(interaction, _status)
        else:
            await errands.pin_board(self.play, interaction, pin)

    @app_commands.command(description="A private recap, from your last action")
    async def log(self, interaction: Interaction) -> None:
        await errands.show_log(self.play, interaction)

    @app_commands.command(description="Your exact chances of turns, Sanity and Luck")
    @describe(character=CHARACTER, source="Also show what this source or drain may cost")
    @suggest(character=suggestions.patients, source=suggestions.sources)
    async def odds(
        self, interaction: Interaction, character: str | None = None, source: str | None = None
    ) -> None:
        await self.play.look(
            interaction, lambda table, ctx: odds_card(odds.odds(table, ctx, character, source))
        )

    @app_commands.command(description="How to play, and this table's rulings")
    @describe(topic="Getting started, unless given")
    @also_in_dms
    async def help(self, interaction: Interaction, topic: Topic = "start") -> None:
        await self.play.look(interaction, lambda table, _: help_card(topic, tables.in_force(table)))


def _status(table: Table, ctx: Context) -> Reply:
    secrets = status.behind_the_screen(table, ctx)
    return Reply(
        status_card(status.status(table), compose.setting(table)),
        screen_card(secrets, table.game) if secrets else None,
    )
