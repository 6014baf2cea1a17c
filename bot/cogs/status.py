"""The status and the pinned board."""

from discord import app_commands
from discord.app_commands import describe

from bot.buttons.screen import screen_card
from bot.cards import compose
from bot.cards.status import status_card
from bot.cogs.base import Interaction, PlayCog
from bot.flows.status import pin_board
from bot.layout.card import Reply
from engine.context import Context
from engine.state.table import Table
from engine.views import status


class Overview(PlayCog):
    @app_commands.command(description="Whose turn it is and who is waited for, with fresh buttons")
    @describe(pin="GM: keep a live board pinned here, or with False take it down")
    async def status(self, interaction: Interaction, pin: bool | None = None) -> None:
        if pin is None:
            await self.play.look(interaction, _status)
        else:
            await pin_board(self.play, interaction, pin)


def _status(table: Table, ctx: Context) -> Reply:
    secrets = status.behind_the_screen(table, ctx)
    return Reply(
        status_card(status.status(table), compose.setting(table)),
        screen_card(secrets, table.game) if secrets else None,
    )
