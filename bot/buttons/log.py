"""Paging through the log."""

from bot.buttons.action import Desk, errand


@errand("log")
async def turn_page(desk: Desk, seq: int, index: int) -> None:
    await desk.show_log(seq, index)
