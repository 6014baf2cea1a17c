"""Killing the bot under load, for a test (a few times) and the benchmark (a hundred)."""

import asyncio
import contextlib
import random
import sqlite3

from engine.state import document
from tests.support.wire import until

BUSY_TABLES = 10


def stored(folder, query, *values):
    with contextlib.closing(sqlite3.connect(folder / "tokenbag.db")) as connection:
        return connection.execute(query, values).fetchall()


def table_in(folder, channel):
    return document.load(
        stored(folder, "SELECT document FROM channels WHERE id = ?", channel.id)[0][0]
    )


async def kill_repeatedly(discord, folder, times):
    """Fails if a command that was shown is lost, the file is damaged, or an old button is dead.

    Returns how many commands were shown.
    """
    chance, channels = random.Random(1), [discord.new_channel() for _ in range(BUSY_TABLES)]
    shown = dict.fromkeys((channel.id for channel in channels), 0)
    async with discord.running(folder):
        for channel in (discord.channel, *channels):
            await discord.command(discord.gm, "combatant add", at=channel, name="Wall")
        card = await discord.command(discord.gm, "encounter start")

    async def hammer(channel):
        while True:
            hit = discord.command(discord.gm, "damage", at=channel, target="Wall", amount="1")
            if not (answer := await hit).private:
                shown[channel.id] = int(answer.text.split(" damage taken")[0].split()[-1])

    for _ in range(times):
        async with discord.running(folder) as bot:
            card = await discord.press(discord.gm, card, "Draw")
            assert not card.private, card.text
            enough = sum(shown.values()) + chance.randint(20, 60)
            load = [asyncio.create_task(hammer(channel)) for channel in channels]
            await until(lambda enough=enough: sum(shown.values()) >= enough)
            bot.child.kill()
            await bot.finish()
            for task in load:
                task.cancel()
        assert stored(folder, "PRAGMA integrity_check") == [("ok",)]
        for channel in channels:
            tally = table_in(folder, channel).combatants[0].tally
            assert shown[channel.id] <= tally <= shown[channel.id] + 1
            shown[channel.id] = tally
    return sum(shown.values())
