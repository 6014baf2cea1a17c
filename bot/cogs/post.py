"""Standing orders."""

from discord import app_commands
from discord.app_commands import describe

from bot.buttons.orders import orders_panel, plan_panel
from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from bot.layout.card import Card
from engine.context import Context
from engine.errors import RuleError
from engine.rules import orders
from engine.state.orders import TacticName, When
from engine.state.table import Table
from engine.views import suggestions


class ByPost(PlayCog):
    @app_commands.command(
        description="Give a tactic that plays your turn, plan one, or leave a note"
    )
    @describe(
        text="A note that is shown with your turn. Or: none",
        character="If not your own. The GM may name a group",
        tactic="What to do when the turn plays itself",
        target="Whom to attack, or to guard",
        when="When a deadline passes, or as soon as the turn comes",
        spend="Let the tactic spend Luck, Stamina, slots and provisions",
        plan="Choose your next turn now, in private. False drops the plan",
    )
    @suggest(target=suggestions.targets)
    @suggest_list(character=suggestions.mine_or_groups)
    async def orders(
        self,
        interaction: Interaction,
        text: str | None = None,
        character: str | None = None,
        tactic: TacticName | None = None,
        target: str | None = None,
        when: When | None = None,
        spend: bool | None = None,
        plan: bool | None = None,
    ) -> None:
        given = (text, tactic, target, when, spend) != (None,) * 5
        if given and plan is not None:
            await self.play.look(interaction, _plan_alone)
        elif given:
            await self.play.change(
                interaction, orders.give, text, character, tactic, target, when, spend
            )
        elif plan is False:
            await self.play.change(interaction, orders.drop_plan, character)
        else:
            panel = plan_panel if plan else orders_panel
            await self.play.look(interaction, lambda table, ctx: panel(table, ctx, character))


def _plan_alone(table: Table, ctx: Context) -> Card:
    raise RuleError("`plan` goes on its own. Give the other orders in a second command.")
