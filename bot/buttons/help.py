"""Choosing a page of help."""

from bot.buttons.action import Flows, runs_flow


@runs_flow("help")
async def read_topic(flows: Flows) -> None:
    await flows.help()


@runs_flow("commands")
async def read_commands(flows: Flows) -> None:
    await flows.help()
