"""Nudges and deadlines in the real process. A test brings one near by editing its stored clock."""

import asyncio
import contextlib
import json
import time

import pytest
from simcord.backend import serializers
from sqlalchemy import select

from bot.storage.database import Database, parse_url
from bot.storage.schema import channels
from engine.state import document
from tests.support.wire import Fault, until


@pytest.fixture
def settings(tmp_path):
    return {"DATABASE_URL": f"sqlite:///{tmp_path}/tokenbag.db"}


@contextlib.asynccontextmanager
async def stored(settings, channel):
    """The table, which is written back."""
    database = Database(parse_url(settings["DATABASE_URL"]))
    async with database.writing() as connection:
        text = await connection.scalar(
            select(channels.c.document).filter_by(id=channel.id).with_for_update()
        )
        yield (table := document.load(text))
        values = {"document": document.dump(table), "due_at": table.post and table.post.due}
        await connection.execute(channels.update().filter_by(id=channel.id).values(values))
    await database.close()


async def set_a_horror(discord, folder, settings, *channels):
    async with discord.running(folder, **settings):
        for at in channels:
            await discord.command(discord.gm, "table settings", at=at, deadline="1 hour")
            await discord.command(discord.ada, "join", at=at, sanity=9)
            card = await discord.command(discord.gm, "horror", at=at, source="1/1")
    return card


async def due_in(seconds, settings, channel):
    async with stored(settings, channel) as table:
        table.post.due = int(time.time()) + seconds
        for wait in table.post.waits.values():
            wait.since = table.post.due - 3600
    return table.post.due


async def sanity(settings, channel):
    async with stored(settings, channel) as table:
        return table.combatants[0].sanity.now


def saying(discord, words, channel=None):
    return sum(words in str(message.embeds) for message in discord.posted(channel))


async def settled(discord, bot):
    """By the time that it has started, answered and stopped, whatever was due has been done."""
    await until(lambda: "Ready" in bot.log)
    await discord.command(discord.gm, "help")
    bot.child.terminate()
    assert "Traceback" not in await bot.finish()


@pytest.mark.parametrize("seconds", [8, -5], ids=["killed before", "killed until after"])
async def test_a_deadline_fires_once_across_kills(discord, tmp_path, settings, seconds):
    await set_a_horror(discord, tmp_path, settings, discord.channel)
    await due_in(seconds, settings, discord.channel)
    async with discord.running(tmp_path, **settings):
        await until(lambda: saying(discord, "Time is up"))
    async with discord.running(tmp_path, **settings) as bot:
        await settled(discord, bot)
    assert (saying(discord, "Time is up"), await sanity(settings, discord.channel)) == (1, 8)


async def test_after_a_long_outage_there_is_one_message_and_a_new_clock(
    discord, tmp_path, settings
):
    await set_a_horror(discord, tmp_path, settings, discord.channel)
    await due_in(-9 * 86400, settings, discord.channel)
    async with discord.running(tmp_path, **settings) as bot:
        await until(lambda: saying(discord, "starts again"))
        await settled(discord, bot)
    async with stored(settings, discord.channel) as table:
        assert table.horrors and table.post.due > time.time() + 3000
    assert saying(discord, "starts again") == 1


async def test_two_processes_on_postgres_fire_it_once(discord, tmp_path, postgres_url):
    settings = {"DATABASE_URL": postgres_url}
    await set_a_horror(discord, tmp_path, settings, discord.channel)
    await due_in(12, settings, discord.channel)
    async with (
        discord.running(tmp_path, **settings) as one,
        discord.running(tmp_path, **settings) as other,
    ):
        await until(lambda: saying(discord, "Time is up"))
        for bot in (other, one):
            await settled(discord, bot)
            discord.sessions.pop()
    assert (saying(discord, "Time is up"), await sanity(settings, discord.channel)) == (1, 8)


async def test_a_deleted_channel_and_a_missing_permission(discord, tmp_path, settings):
    gone, barred = discord.new_channel(), discord.new_channel()
    await set_a_horror(discord, tmp_path, settings, gone, barred, discord.channel)
    discord.backend.delete_channel(gone.id)
    refusal = {"code": 50013, "message": "Missing Permissions"}
    discord.faults.append(fault := Fault(f"POST /channels/{barred.id}/*", 403, refusal, times=9))
    for channel in (gone, barred, discord.channel):
        await due_in(-1, settings, channel)
    async with discord.running(tmp_path, **settings) as bot:
        await until(lambda: saying(discord, "Time is up") and fault.hits)
        await settled(discord, bot)
    assert fault.hits == 1 and discord.requests.count(f"POST /channels/{gone.id}/messages") <= 1


async def test_a_player_who_acts_at_the_instant_of_the_deadline(discord, tmp_path, settings):
    card = await set_a_horror(discord, tmp_path, settings, discord.channel)
    due = await due_in(9, settings, discord.channel)
    async with discord.running(tmp_path, **settings) as bot:
        await asyncio.sleep(due - time.time())
        answer = await discord.press(discord.ada, card, "Test Sanity")
        await settled(discord, bot)
    assert await sanity(settings, discord.channel) == 8
    assert saying(discord, "Time is up") == answer.private


def channel_on_shard(discord, shard, shards=2):
    guild = discord.backend.create_guild("Another", id=(10**6 * shards + shard) << 22)
    for user in (discord.gm, discord.ada):
        discord.backend.add_member(guild.id, user.id)
    return discord.backend.create_channel(guild.id, "table", announce=False)


async def test_a_shard_that_identifies_afresh_holds_up_only_its_own_servers(
    discord, tmp_path, settings
):
    steady, shaken = (channel_on_shard(discord, shard) for shard in (0, 1))
    await set_a_horror(discord, tmp_path, settings, steady, shaken)
    async with discord.running(tmp_path, SHARD_COUNT="2", **settings) as bot:
        await until(lambda: "Ready" in bot.log)
        first, second = discord.sessions[-2:]
        discord.gateway_gate = gate = asyncio.Event()
        second.outbox.put_nowait(json.dumps({"op": 9, "d": False}))
        await until(lambda: second.outbox is None)
        for channel in (steady, shaken):
            await due_in(1, settings, channel)

        discord.backend.advance_clock(-10)  # so old that a shard in a replay would drop it
        late = discord.command_payload(discord.gm, "roll", steady, {"dice": "1"})
        discord.backend.advance_clock(10)
        await discord.send(late, discord.sessions.index(first))
        await until(lambda: saying(discord, "Time is up", steady))
        assert not saying(discord, "Time is up", shaken)

        gate.set()
        await until(lambda: saying(discord, "Time is up", shaken))
        assert not discord.resumes and "Traceback" not in bot.log


async def test_servers_that_are_unavailable_or_slow_hold_up_no_other(discord, tmp_path, settings):
    """Each has as many tables due as are fired at once."""
    out = channel_on_shard(discord, 0)
    lost = [out, *(discord.backend.create_channel(out.guild_id, "table") for _ in range(9))]
    slow = [discord.new_channel() for _ in range(10)]
    await set_a_horror(discord, tmp_path, settings, *lost, *slow, discord.channel)
    gate = asyncio.Event()
    discord.faults += [Fault(f"POST /channels/{each.id}/messages", gate=gate) for each in slow]
    async with discord.running(tmp_path, **settings) as bot:
        await until(lambda: "Ready" in bot.log)
        gateway = discord.sessions[-1]
        gateway.send("GUILD_DELETE", {"id": str(out.guild_id), "unavailable": True})
        await discord.command(discord.gm, "help")
        for seconds, tables in ((-3, lost), (-2, slow), (1, [discord.channel])):
            for channel in tables:
                await due_in(seconds, settings, channel)
        await discord.command(discord.gm, "roll", dice="1")
        await until(lambda: saying(discord, "Time is up"))
        assert not any(saying(discord, "Time is up", each) for each in lost + slow)

        gate.set()
        whole = serializers.guild_create_payload(
            discord.backend, discord.backend.get_guild(out.guild_id)
        )
        gateway.send("GUILD_CREATE", whole | {"unavailable": False})
        await until(lambda: all(saying(discord, "Time is up", each) == 1 for each in lost + slow))


async def test_a_deadline_whose_card_a_kill_cut_off_starts_again(discord, tmp_path, settings):
    await set_a_horror(discord, tmp_path, settings, discord.channel)
    began = await due_in(-1, settings, discord.channel) - 3600
    past = {"shard 0": [(began - 2, began + 20)]}
    (tmp_path / "outages-0.json").write_text(json.dumps({"at": int(time.time()), "past": past}))
    async with discord.running(tmp_path, **settings):
        await until(lambda: saying(discord, "that time back"))
    async with stored(settings, discord.channel) as table:
        assert table.horrors and table.post.due > time.time() + 3000


async def test_time_lost_to_a_stopped_bot_is_given_back_after_another_restart(
    discord, tmp_path, settings
):
    await set_a_horror(discord, tmp_path, settings, discord.channel)
    file = tmp_path / "outages-0.json"
    async with discord.running(tmp_path, **settings):
        await until(file.exists)  # and then it is killed
    saved = json.loads(file.read_text())
    file.write_text(json.dumps(saved | {"at": saved["at"] - 3000}))
    async with discord.running(tmp_path, **settings) as bot:
        await settled(discord, bot)
    due = await due_in(-1, settings, discord.channel)
    async with discord.running(tmp_path, **settings):
        await until(lambda: saying(discord, "that time back"))
    async with stored(settings, discord.channel) as table:
        assert table.horrors and due + 3000 <= table.post.due < due + 3600
