"""The status and the pinned board."""

from discord import app_commands
from discord.app_commands import describe

from bot.buttons.screen import screen_card
from bot.cards import compose
from bot.cards.status import status_card
from bot.cogs.base import Interaction, PlayCog
from bot.flows.status import pin_board
from bot.layout.card import Card, Reply
from engine.context import Context
from engine.errors import RuleError
from engine.state.table import Table
from engine.views import status


class Overview(PlayCog):
    @app_commands.command(description="Whose turn it is and who is waited for, with fresh buttons")
    @describe(
        pin="GM: keep a live board pinned here, or with False take it down",
        private="Show it to you alone",
    )
    async def status(
        self, interaction: Interaction, pin: bool | None = None, private: bool = False
    ) -> None:
        if private and pin:
            await self.play.look(interaction, _no_private_board)
        elif private and pin is None:
            await self.play.look(interaction, _private_status)
        elif pin is None:
            await self.play.look(interaction, _status)
        else:
            await pin_board(self.play, interaction, pin)


def _status(table: Table, ctx: Context) -> Reply:
    secrets = status.behind_the_screen(table, ctx)
    return Reply(
        status_card(status.status(table), compose.setting(table)),
        screen_card(secrets, table.game) if secrets else None,
    )


def _private_status(table: Table, ctx: Context) -> Card:
    both = _status(table, ctx)
    card, secrets = both.public, both.private
    assert card
    if secrets:
        card.notes += ["", f"**{secrets.title}**", *secrets.lines, *secrets.notes]
        card.buttons += secrets.buttons
        card.menus += secrets.menus
        card.prompts += secrets.prompts
    return card


def _no_private_board(table: Table, ctx: Context) -> Card:
    raise RuleError("A pinned board is for everyone. Give `pin` or `private`, not both.")
