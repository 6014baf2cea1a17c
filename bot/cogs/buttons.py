"""Routes every button, menu and form to its declaration, by custom_id alone."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord.ext import commands

import bot.buttons
from bot import replay
from bot.buttons import menus, which
from bot.buttons.action import CONTROLS, PREFIX, Control, Tap, UnknownButton
from bot.buttons.homes import REFRESH
from bot.cogs.base import Interaction, PlayCog
from bot.flows import library, notes, tables
from bot.flows.forecast import show_forecast
from bot.flows.help import show_help
from bot.flows.log import show_log
from bot.flows.undo import undo
from bot.layout.card import Card, Reply
from bot.play import History, Play
from engine.content.pack import Section
from engine.context import Context
from engine.errors import RuleError, WhichOne
from engine.forecast.question import Question
from engine.rules.library import remove
from engine.state.table import Table

T = TypeVar("T")

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _typed(data: dict[str, Any]) -> str:
    """The text in a form's one box."""
    return "".join(
        str(row.get("component", {}).get("value") or "") for row in data.get("components", ())
    )


# Importing a module declares its controls.
for _module in pkgutil.iter_modules(bot.buttons.__path__):
    importlib.import_module(f"bot.buttons.{_module.name}")


class Buttons(PlayCog):
    async def cog_load(self) -> None:
        self.play.route_tap = self._route

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _PRESSES:
            await self._route(interaction, dict(interaction.data or {}))

    async def _route(self, interaction: Interaction, data: dict[str, Any]) -> None:
        prefix, _, rest = data.get("custom_id", "").partition("#")[0].partition(":")
        if prefix != PREFIX:
            return
        name, *words = rest.split(":")
        try:
            control = CONTROLS[name]
            arguments = control.read(words)
        except (KeyError, UnknownButton):
            await self.play.look(interaction, _unknown)
        else:
            await self._press(interaction, control, arguments, data)

    async def _press(
        self,
        interaction: Interaction,
        control: Control[...],
        arguments: list[Any],
        data: dict[str, Any],
    ) -> None:
        chosen = tuple(data.get("values", ()))
        is_button = not chosen and "components" not in data
        start = menus.page_asked_for(chosen) if control.more else 0

        def bound(answer: Callable[..., T], *, fresh: bool = True) -> Callable[[Table, Context], T]:
            def run(table: Table, ctx: Context) -> T:
                if fresh:
                    control.require_fresh(table, arguments)
                ctx.tapped, ctx.meant = is_button, which.picked(data["custom_id"])
                try:
                    return answer(Tap(table, ctx, chosen, _typed(data), start), *arguments)
                except WhichOne as doubt:
                    if not is_button:
                        raise RuleError(
                            "Which one? Open their `/sheet`, and do it there."
                        ) from None
                    doubt.button = data["custom_id"]
                    raise

            return run

        if control.kind == "flow":
            await control.answer(_Flows(self.play, interaction), *arguments)
        elif control.more and start:
            await self.play.look(interaction, bound(control.more))
        elif control.kind == "look":
            await self.play.look(interaction, bound(control.answer))
        else:
            move = bound(control.answer)
            refresh = None
            # A confirmation is tapped on the question's card, and not on the panel to redraw.
            if control.refresh and not replay.is_confirmed(interaction):
                refresh = bound(control.refresh, fresh=False)
            elif control.of_play:
                refresh = _home_of(interaction)
            await self.play.record(
                interaction,
                History.KEEP if control.aside else History.PUSH,
                lambda at, ctx: move(at.table, ctx),
                refresh,
                bare=control.bare,
            )


@dataclass(frozen=True)
class _Flows:
    play: Play
    interaction: Interaction

    async def show_log(self, seq: int, index: int) -> None:
        await show_log(self.play, self.interaction, (seq, index))

    async def recap(self) -> None:
        await show_log(self.play, self.interaction)

    async def show_notes(self, who: int, up_to: int | None) -> None:
        await notes.show_notes(self.play, self.interaction, who, up_to)

    async def remove_note(self, note: int) -> None:
        await notes.remove_note(self.play, self.interaction, note)

    async def remove_chosen_note(self, who: int, up_to: int) -> None:
        data: dict[str, Any] = dict(self.interaction.data or {})
        chosen = "".join(data.get("values", ()))
        note = int(chosen) if chosen.isdecimal() else 0
        await notes.remove_note(self.play, self.interaction, note, (who, up_to))

    async def help(self) -> None:
        data: dict[str, Any] = dict(self.interaction.data or {})
        await show_help(self.play, self.interaction, "".join(data.get("values", ())), in_place=True)

    async def undo(self, seen: int) -> None:
        await undo(self.play, self.interaction, seen)

    async def forecast(self, asked: Question) -> None:
        await show_forecast(self.play, self.interaction, asked)

    async def ask_for_paste(self, key: int | None) -> None:
        await library.ask_for_paste(self.play, self.interaction, key)

    async def paste(self) -> None:
        await library.paste(self.play, self.interaction, _typed(dict(self.interaction.data or {})))

    async def empty_library(self, kind: Section | None) -> None:
        await library.edit(
            self.play, self.interaction, lambda _, ctx: remove(ctx.library, "everything", kind)
        )

    async def link(self, channel: int) -> None:
        await tables.link(self.play, self.interaction, channel)

    async def confirm(self, key: int) -> None:
        await self.play.confirm(self.interaction, key)


def _unknown(table: Table, ctx: Context) -> Card:
    raise UnknownButton


def _home_of(interaction: Interaction) -> Callable[[Table, Context], Card | None] | None:
    """What the tapped card's Refresh button would show, if it is a home."""
    tapped = interaction.message
    rows = tapped.components if tapped and tapped.flags.ephemeral else []
    held = (each for row in rows if isinstance(row, discord.ActionRow) for each in row.children)
    found = next((b for b in held if isinstance(b, discord.Button) and b.label == REFRESH), None)
    if found is None or found.custom_id is None:
        return None
    _, name, *words = found.custom_id.split(":")

    def again(table: Table, ctx: Context) -> Card | None:
        try:
            reply: Reply = CONTROLS[name].answer(Tap(table, ctx), *CONTROLS[name].read(words))
        except RuleError:  # whoever it showed has gone, which must not refuse the move
            return None
        return reply.private

    return again
