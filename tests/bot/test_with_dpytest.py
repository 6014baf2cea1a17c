"""dpytest has no interactions, so it covers the two things that need none."""

import contextlib
import sqlite3

import discord.ext.test as dpytest
import pytest

from bot.hosting.housekeeping import Housekeeping
from bot.storage.migrate import migrate
from tests.support.simulator import new_bot


@pytest.fixture
async def bot(tmp_path):
    bot = new_bot(tmp_path / "game.db", None)
    assert not (bot.intents.members or bot.intents.presences or bot.intents.message_content)
    bot._connection._intents.members = True  # dpytest needs the member cache
    bot._connection.member_cache_flags.joined = True
    await bot._async_setup_hook()
    await migrate(bot.store.database.url, tmp_path)
    await bot.add_cog(Housekeeping(bot, bot.store.database))
    dpytest.configure(bot)
    yield bot
    await dpytest.empty_queue()
    await bot.store.close()


async def test_a_mention_gets_a_pointer_to_help(bot):
    await dpytest.message("just chatting")
    assert dpytest.verify().message().nothing()
    await dpytest.message(f"hello {bot.user.mention}?")
    assert dpytest.verify().message().contains().content("/help")


async def test_deleting_a_channel_marks_its_table(bot, tmp_path):
    channel = dpytest.get_config().channels[0]
    with contextlib.closing(sqlite3.connect(tmp_path / "game.db", isolation_level=None)) as stored:
        for id_ in (channel.id, 1):
            stored.execute(
                "INSERT INTO channels (id, guild_id) VALUES (?, ?)", (id_, channel.guild.id)
            )
        await channel.delete()
        await dpytest.run_all_events()
        marked = stored.execute("SELECT id FROM channels WHERE deleted_at IS NOT NULL").fetchall()
    assert marked == [(channel.id,)]
