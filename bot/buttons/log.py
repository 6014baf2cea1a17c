"""Paging through the log."""

from bot.buttons.action import Flows, runs_flow


@runs_flow("log")
async def turn_page(flows: Flows, seq: int, index: int) -> None:
    await flows.show_log(seq, index)


@runs_flow("recap")
async def open_log(flows: Flows) -> None:
    await flows.recap()
