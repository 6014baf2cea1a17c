"""Buttons, menus and forms. All they need is in their custom_id, so they outlive a restart."""

from typing import Any

import discord
from discord.ext import commands

from bot import errands
from bot.cards import choices
from bot.cards.card import PREFIX, line
from bot.cards.controls import WALL
from bot.cogs.base import Interaction, PlayCog
from engine.content.builtin import WEAPONS
from engine.parsing.drains import SOURCES
from engine.rules import (
    auction,
    box,
    characters,
    declare,
    edit,
    gear,
    luck,
    madness,
    sanity,
    tables,
    turns,
)

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Buttons(PlayCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        prefix, _, rest = data.get("custom_id", "").partition(":")
        if interaction.type not in _PRESSES or prefix != PREFIX:
            return
        action, *arguments = rest.split(":")
        try:
            # What was chosen from a menu is the last argument.
            numbers = [int(argument) for argument in (*arguments, *data.get("values", ()))]
        except ValueError:
            action, numbers = "", []
        await self._press(interaction, action, numbers, _typed(data))

    async def _press(self, tap: Interaction, action: str, numbers: list[int], typed: str) -> None:
        change, look = self.play.change, self.play.look
        match action, numbers:
            case "draw" | "anyway", [stamp]:
                await change(tap, turns.draw, stamp, anyway=action == "anyway")
            case "delay", [stamp]:
                await change(tap, turns.delay, stamp)
            case "aim", [stamp]:
                await change(tap, turns.aim, stamp)
            case "pick", [stamp, page] if page < 0:
                await look(tap, lambda table, ctx: choices.who_acts(table, ctx, stamp, -page))
            case "pick", [stamp, who]:
                await change(tap, turns.pick, stamp, who)
            case "targets", [stamp]:
                await look(tap, lambda table, ctx: choices.targets(table, ctx, stamp))
            case "attack", [stamp, who, _, page] if page < 0:
                await look(tap, lambda table, ctx: choices.targets(table, ctx, stamp, who, -page))
            case "attack", [stamp, who, lucky, target]:
                await change(tap, turns.attack_on_turn, stamp, who, target, bool(lucky))
            case "source", [who, secret, index] if 0 <= index < len(SOURCES):
                await change(tap, sanity.sanity, list(SOURCES)[index], who, bool(secret))
            case "face", [horror]:
                await change(tap, sanity.face, horror)
            case "rest_roll", [horror]:
                await change(tap, sanity.roll_for_the_rest, horror)
            case "withdraw", [horror]:
                await change(tap, sanity.withdraw, horror)
            case "weapon", [who, index] if 0 <= index < len(WEAPONS):
                await change(tap, edit.edit, who, edit.Edits(weapon=list(WEAPONS)[index]))
            case "luck", [test, decline]:
                await change(tap, luck.answer, test, bool(decline))
            case "call", [who, row]:
                await change(tap, luck.call, who, row)
            case "flight", [condition, metres]:
                await change(
                    tap, madness.choose_flight, condition, None if metres == WALL else metres
                )
            case "spring", [box_id, page] if page < 0:
                await look(tap, lambda table, ctx: choices.openers(table, ctx, box_id, -page))
            case "spring", [box_id, *opener] if len(opener) < 2:
                await change(tap, box.spring, box_id, *opener)
            case "ask_declare", [fight, number, magic, group]:
                key = fight, number
                await look(
                    tap, lambda table, ctx: choices.declaration(table, ctx, key, magic, group)
                )
            case "declare", [fight, number, who, magic, group]:
                await change(
                    tap, declare.declare, typed, bool(magic), who, bool(group), (fight, number)
                )
            case "bids", [contest]:
                await look(tap, lambda table, ctx: choices.bids(table, ctx, contest))
            case "bid", [contest, who, amount]:
                await change(tap, auction.bid, amount, who, contest)
            case "yield", [contest]:
                await change(tap, auction.give_way, None, contest)
            case "ask_join", []:
                await look(tap, lambda *_: choices.NEW_CHARACTER)
            case "join", []:
                await change(tap, characters.join, typed)
            case "ask_items", [who]:
                await look(tap, lambda table, ctx: choices.new_items(table, ctx, who))
            case "items", [who]:
                await change(tap, gear.add, typed, who)
            case "log", [seq, index]:
                await errands.show_log(self.play, tap, (seq, index))
            case "link", [channel]:
                await errands.link(self.play, tap, channel)
            case "reset", [serial]:
                await change(tap, tables.reset, serial)
            case _:
                await look(
                    tap, lambda *_: line("I do not know that button. `/status` has fresh ones.")
                )


def _typed(data: dict[str, Any]) -> str:
    """The text in a form's one box."""
    return "".join(
        str(row.get("component", {}).get("value") or "") for row in data.get("components", ())
    )
