"""The table itself."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import describe

from bot.buttons.tables import reset_table
from bot.cogs.base import Interaction, PlayCog, suggest, suggest_list
from bot.flows.tables import export_table, forget_me, import_table, link, unlink
from bot.flows.undo import undo
from bot.layout.card import Button, Card
from bot.play import History, Loaded
from engine.content.rulesets import Game
from engine.context import Context
from engine.errors import RuleError
from engine.rules import permits, tables
from engine.state.table import Table
from engine.views import suggestions


class _PlayedIn(app_commands.Transformer):
    """The id of a channel that can hold a table. discord.py's own types need it to be cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = ("text", "voice", "news", "news_thread", "public_thread", "private_thread")
        return [discord.ChannelType[kind] for kind in kinds]

    async def transform(self, interaction: Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


class Tables(PlayCog):
    table = app_commands.Group(name="table", description="GMs, house rules, and moving a game")

    @app_commands.command(description="GM: take back the last change, up to 50 deep")
    async def undo(self, interaction: Interaction) -> None:
        await undo(self.play, interaction)

    @table.command(description="GM or Manage Server: appoint or remove a GM")
    @describe(user="Who", remove="Remove them instead")
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        def move(at: Loaded, ctx: Context) -> None:
            if user.bot:
                raise RuleError("A bot cannot be a GM. Pick a person.")
            tables.set_gm(at.table, ctx, user.id, remove)

        await self.play.record(interaction, History.KEEP, move)

    @table.command(description="See the house rules or, as GM, change them")
    @describe(
        enemy_tokens="One colour for all enemies, or each with its own tokens",
        enemy_cap="Hold enemy tokens to twice the characters'",
        failed_drain="A failed Sanity test costs the larger part of the drain, or both parts",
        skip_rows="Madness rows to reroll, such as: 55, 64. Or: none",
        bidding="How Strain auctions are bid",
        auction_cost="Who pays their bid",
        game="Which rules to use",
        encumbrance="Ten slots, or Troika!'s twelve with its penalties and retrieval roll",
        luck_versus_death="A character who would die may test Luck to live",
        death_saves="5e: a downed character's token is a death save",
        sanity="Who sees it: everyone, each their own, or nobody, as there is none",
        nudge="Ping whoever is awaited after, say, 12 hours. Or: off",
        deadline="Move play on after, say, 2 days. Or: off",
        enemy_turns="The GM plays each enemy turn, or they play themselves",
    )
    @suggest(nudge=suggestions.real_times, deadline=suggestions.real_times)
    @suggest_list(skip_rows=suggestions.rows)
    async def settings(
        self,
        interaction: Interaction,
        enemy_tokens: Literal["shared", "named"] | None = None,
        enemy_cap: Literal["off", "on"] | None = None,
        failed_drain: Literal["replaces", "adds"] | None = None,
        skip_rows: str | None = None,
        bidding: Literal["sealed", "open"] | None = None,
        auction_cost: Literal["winner", "both"] | None = None,
        game: Game | None = None,
        encumbrance: Literal["slots", "troika"] | None = None,
        luck_versus_death: Literal["off", "on"] | None = None,
        death_saves: Literal["off", "on"] | None = None,
        sanity: Literal["open", "private", "off"] | None = None,
        nudge: str | None = None,
        deadline: str | None = None,
        enemy_turns: Literal["gm", "auto"] | None = None,
    ) -> None:
        rules: dict[str, str | None] = {
            "enemy_tokens": enemy_tokens,
            "enemy_cap": enemy_cap,
            "failed_drain": failed_drain,
            "skip_rows": skip_rows,
            "bidding": bidding,
            "auction_cost": auction_cost,
            "encumbrance": encumbrance,
            "luck_versus_death": luck_versus_death,
            "death_saves": death_saves,
            "sanity": sanity,
            "nudge": nudge,
            "deadline": deadline,
            "enemy_turns": enemy_turns,
        }
        await self.play.record(
            interaction,
            History.PUSH if game or any(rules.values()) else History.KEEP,
            lambda at, ctx: tables.settings(at.table, ctx, game, **rules),
        )

    @table.command(description="GM: get the whole game as a file, privately")
    async def export(self, interaction: Interaction) -> None:
        await export_table(self.play, interaction)

    @table.command(name="import", description="GM: replace this table with an exported one")
    @describe(file="A file from /table export")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        await import_table(self.play, interaction, file)

    @table.command(description="GM: play here at another channel's table")
    @describe(channel="Where the game is")
    async def link(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[int, _PlayedIn],
    ) -> None:
        await link(self.play, interaction, channel)

    @table.command(description="GM: give this channel its own table again")
    async def unlink(self, interaction: Interaction) -> None:
        await unlink(self.play, interaction)

    @table.command(description="GM: clear the table. It asks first")
    async def reset(self, interaction: Interaction) -> None:
        await self.play.look(interaction, _confirm_reset)

    @table.command(
        name="forget-me",
        description="Erase your user id and notes here, and your library from this server",
    )
    async def forget_me(self, interaction: Interaction) -> None:
        await forget_me(self.play, interaction)


def _confirm_reset(table: Table, ctx: Context) -> Card:
    permits.begin_reset(table, ctx)
    return Card(
        "Clear this table?",
        [
            "Every combatant, item, note and setting goes. The GMs stay, and `/undo` can bring "
            "it back."
        ],
        buttons=[Button("Reset the table", reset_table.id(table.serial), "danger")],
    )
