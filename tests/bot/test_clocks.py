"""Nobody loses a turn that they could not see or answer, and no table waits without a word."""

from unittest import mock

import pytest
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.app import PERMISSIONS
from engine.rules import post
from tests.support.simulator import grant, words

HOUR = 3600


@pytest.fixture
async def table(party):
    await party.gm("table settings", deadline="10 hours")
    await party.gm("combatant add", name="Orc", stamina=9)
    await party.gm("encounter start")
    return party


async def passing(room, hours, channel=None):
    """What the bot posted there meanwhile."""
    last = room.env.backend.snowflake()
    await room.env.advance_time(hours * HOUR)
    history = (channel or room.channel).history(viewer=room.ada.actor)
    return "\n".join(words(message) for message in history if message.id > last)


async def linked(room, channel=None):
    channel = channel or room.guild.create_text_channel("side")
    assert (await room.gm("table link", at=channel, channel=room.channel)).public
    return channel


async def ada_is_up_in(room, channel):
    await room.ada("roll", at=channel, dice="1")
    await room.gm("draw", at=channel, faces=[room.token("Ada")])


async def set_thread(room, thread, **state):
    room.env.backend.edit_channel(thread.id, {}, thread_metadata=state)
    await room.env.settle()


async def set_server(room, *, available):
    backend = room.env.backend
    if available:
        whole = serializers.guild_create_payload(backend, backend.get_guild(room.guild.id))
        backend.emit("GUILD_CREATE", whole | {"unavailable": False})
    else:
        backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.settle()


def up(room):
    return [who.name for who in room.table().actors]


@pytest.mark.parametrize("out", [6, 50], ids=["ends just before the deadline", "outlasts it"])
async def test_an_unavailable_server_gets_its_time_back(table, out):
    await table.gm.draw("Ada")
    await passing(table, 3.9)
    await set_server(table, available=False)
    assert not await passing(table, out)
    await set_server(table, available=True)
    assert "Time is up" not in await passing(table, 6) and up(table) == ["Ada"]
    assert "that time back" in table.seen_by(table.ada)
    assert "Time is up for Ada" in await passing(table, 0.2)


async def test_a_locked_thread_stops_the_clocks_and_says_so_when_it_opens(table):
    thread = await linked(table, table.thread())
    await ada_is_up_in(table, thread)
    await set_thread(table, thread, locked=True, archived=True)
    assert not await passing(table, 100, thread) and up(table) == ["Ada"]
    assert "clocks wait" in (await table.bo("status")).text
    await set_thread(table, thread, locked=False, archived=False)
    assert "Time is up" not in await passing(table, 9.9, thread)
    assert "nobody has lost any time" in table.seen_by(table.ada, thread)
    assert "Time is up for Ada" in await passing(table, 0.2, thread)


async def test_a_thread_unlocked_just_before_the_deadline(table):
    thread = await linked(table, table.thread())
    await ada_is_up_in(table, thread)
    await set_thread(table, thread, locked=True)
    await passing(table, 9.9)
    await set_thread(table, thread, locked=False)
    assert "Time is up" not in await passing(table, 9.9, thread)
    assert "Time is up for Ada" in await passing(table, 0.2, thread)


async def test_the_board_follows_a_deadline_in_an_archived_thread(table):
    thread = await linked(table, table.thread())
    await ada_is_up_in(table, thread)
    await table.gm("status", at=thread, pin=True)
    await set_thread(table, thread, archived=True)
    table.rng.faces.append(table.token("Bo") + 1)  # once Ada's token is back
    assert "Bo's turn" in await passing(table, 10.1, thread)
    (board,) = (each for each in thread.history(viewer=table.ada.actor) if each.pinned)
    assert "Bo's turn" in words(board)


async def test_a_turn_that_a_deadline_could_not_show_is_not_lost(table):
    await table.gm.draw("Ada")
    grant(table.env.backend, table.guild.id, type(PERMISSIONS)(view_channel=True))
    table.rng.faces.append(table.token("Bo") + 1)
    assert not await passing(table, 31) and up(table) == ["Bo"]
    grant(table.env.backend, table.guild.id, PERMISSIONS)
    said = await passing(table, 4)
    assert "Waiting for Bo" in said and "could not post" in said and table.pinged() == [table.bo.id]


async def test_a_turn_that_a_command_could_not_show_is_shown_soon_after(table):
    dispatch = router.dispatch

    def failing(backend, method, path, **request):
        answer = None if path.endswith("/messages") else dispatch(backend, method, path, **request)
        if path.endswith(("/messages", "/callback")):
            raise BackendError(503, 0, "Service Unavailable")
        return answer

    with mock.patch.object(router, "dispatch", failing):
        await table.gm.draw("Ada")
    assert "Waiting for Ada" in await passing(table, 0.1)


@pytest.mark.parametrize("how", ["unlinked", "deleted", "deleted unheard"])
async def test_timers_fall_back_to_the_tables_own_channel(table, how):
    side = await linked(table, table.thread())
    await ada_is_up_in(table, side)
    if how == "unlinked":
        await table.gm("table unlink", at=side)
    elif how == "deleted":
        table.env.backend.delete_channel(side.id)
    else:
        await set_thread(table, side, archived=True)
        del table.env.backend.channels[side.id]
    assert "Time is up for Ada" in await passing(table, 10.1)


async def test_timers_go_to_a_linked_channel_when_the_tables_own_is_deleted(table):
    side = await linked(table)
    await table.gm.draw("Ada")
    table.env.backend.delete_channel(table.channel.id)
    assert "Time is up for Ada" in await passing(table, 10.1, side)


async def test_timers_stay_where_the_players_play(table):
    backstage = await linked(table)
    await table.gm("draw", at=backstage, faces=[table.token("Ada")])
    assert "Ada's turn" in words(table.messages(table.ada)[-1])
    await table.gm("roll", at=backstage, dice="d6", secret=True)
    await table.gm("roll", at=backstage, dice="d6")
    await table.ada("roll", at=backstage, dice="d6", secret=True)
    assert "Time is up for Ada" in await passing(table, 10.1)


@pytest.mark.parametrize("aside", [0, 30])
async def test_a_table_that_was_set_aside_is_on_time(table, aside):
    other = table.guild.create_text_channel("other")
    await table.gm("table gm", at=other, user=table.gm)
    await table.gm.draw("Ada")
    await table.gm("table link", channel=other)
    assert not await passing(table, aside + 1.5)
    await table.gm("table unlink")
    assert "Waiting for Ada" in words(table.messages(table.ada)[-1])
    assert not await passing(table, 9.9)
    assert "Time is up for Ada" in await passing(table, 0.2)


async def test_only_play_ends_the_pause(table):
    await table.gm.draw("Ada")
    table.rng.faces.extend([2, 1, 2])
    assert "until someone plays" in await passing(table, 31)
    await table.stranger("table settings")
    await table.stranger("roll", dice="1")
    await table.gm("table settings")
    await table.gm("roll", dice="1", secret=True)
    assert not await passing(table, 31)
    await table.bo("roll", dice="1")
    assert "Time is up" in await passing(table, 10.1)


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_timer_that_fails_says_that_the_clocks_have_stopped(table, damaged):
    await table.gm.draw("Ada")
    if damaged:
        table.sql("UPDATE channels SET document = '{'")
    with mock.patch.object(post, "_lapse", side_effect=ZeroDivisionError):
        assert (await passing(table, 50)).count("have stopped until someone plays") == 1
    assert table.take_errors().count("The timer of table") == 1
    if not damaged:
        assert "paused" in (await table.bo("status")).text
        await table.ada("roll", dice="1")
        assert "Time is up for Ada" in await passing(table, 10.1)


async def test_a_server_without_the_bot_user_is_told_that_no_timer_will_fire(table):
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id)})
    await table.env.settle()
    await table.gm.draw("Ada")
    assert "deadlines cannot be posted here. This server has" in table.seen_by(table.gm)
