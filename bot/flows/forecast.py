"""Showing a forecast to the GM, and sharpening it in place."""

import asyncio
import contextlib
import time
from typing import TYPE_CHECKING

import discord

from bot.buttons.forecast import buttons
from bot.cards.forecast import forecast_card
from bot.delivery import Draft
from bot.layout.card import Card, Upload, line
from bot.play import Play
from bot.requests import place_of
from engine.errors import RuleError
from engine.forecast import question
from engine.forecast.question import Question

if TYPE_CHECKING:
    from bot.forecasting.pool import Forecast

_SECONDS_BETWEEN_EDITS = 1.5


async def show_forecast(play: Play, interaction: discord.Interaction, asked: Question) -> None:
    async def step() -> None:
        channel = place_of(interaction).channel
        posed, seated = await play.see(
            interaction,
            lambda table, ctx: (question.pose(table, ctx, asked), len(table.combatants)),
        )
        with play.forecasts.place_for(await play.store.table_in(channel)):
            draft, shown_at = await Draft.begin(interaction), 0.0
            if play.forecasts.busy:
                await draft.show(line("Waiting for other tables' forecasts…"))
            steps = play.forecasts.sharpening(posed.scenario, compare=asked.compare)
            try:
                async with contextlib.aclosing(steps):
                    async for forecast in steps:
                        if time.perf_counter() - shown_at > _SECONDS_BETWEEN_EDITS:
                            await draft.show(forecast_card(forecast, done=False))
                            shown_at = time.perf_counter()
            except RuleError as error:
                await draft.show(line(str(error)))
                return
        card = forecast_card(forecast)
        card.buttons = buttons(posed, seated)
        card.upload = await asyncio.to_thread(_drawn, forecast, card)
        await draft.show(card)

    await play.answer(interaction, step)


def _drawn(forecast: "Forecast", card: Card) -> Upload:
    from bot.forecasting.picture import picture  # Pillow is large

    return Upload(
        "forecast.png", picture(forecast), f"{card.title}, as bars. The figures are above."
    )
