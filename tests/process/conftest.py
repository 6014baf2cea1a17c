import pytest

from tests.support.wire import LoopbackDiscord


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as server:
        yield server


@pytest.fixture
async def bot(discord, tmp_path):
    """The real process, with a fight against a Wall that tallies its damage."""
    async with discord.running(tmp_path, LOG_LEVEL="debug") as process:
        await discord.command(discord.gm, "combatant add", name="Wall")
        await discord.command(discord.ada, "join")
        process.start_card = await discord.command(discord.gm, "encounter start")
        yield process
