"""The real process, over real sockets, while things go wrong."""

import asyncio
import contextlib
import resource
import sqlite3

import pytest

from tests.support.kills import kill_repeatedly, stored, table_in
from tests.support.wire import PATIENCE, TOKEN, Fault, until

REPLY = "POST /interactions/*"


def hit(discord, **where):
    return discord.command(discord.gm, "damage", target="Wall", amount="1", **where)


@pytest.fixture
def tally(discord, tmp_path):
    return lambda: table_in(tmp_path, discord.channel).combatants[0].tally


@pytest.fixture
def draws(discord, tmp_path):
    def count():
        fight = table_in(tmp_path, discord.channel).fight
        return len(fight.round.drawn) + fight.number - 1

    return count


async def test_sigkill_under_load(discord, tmp_path):
    assert await kill_repeatedly(discord, tmp_path, times=3) >= 60


async def test_20_presses_of_one_draw_button_advance_one_turn(discord, bot, draws):
    people = [discord.gm, discord.ada] * 10
    answers = await asyncio.gather(*(discord.press(who, bot.start_card, "Draw") for who in people))
    told = [answer for answer in answers if answer.private and "earlier turn" in answer.text]
    assert (len(told), draws()) == (19, 1)


async def test_two_simultaneous_draws_advance_one_turn(discord, bot, draws):
    answers = await asyncio.gather(
        *(discord.command(who, "draw") for who in (discord.ada, discord.gm))
    )
    (late,) = [answer for answer in answers if answer.private]
    assert late.button("Draw anyway") and draws() == 1


async def test_events_replayed_on_resume_apply_once_and_stale_ones_never(discord, bot, tally):
    await hit(discord)
    posted = len(discord.posted())
    discord.backend.advance_clock(-10)
    abandoned = discord.command_payload(
        discord.gm, "damage", None, {"target": "Wall", "amount": "9"}
    )
    discord.backend.advance_clock(10 + PATIENCE)  # what follows is fresh, however slow the machine
    discord.sessions[-1].outbox = None  # so that it arrives only in the replay
    discord.send(abandoned)
    await discord.sessions[-1].socket.close(code=4000)
    missed = hit(discord)
    await until(lambda: discord.resumes == 1)
    await missed
    await hit(discord)
    assert (tally(), len(discord.posted()), discord.logins) == (3, posted + 2, 1)


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 429, "body": {"retry_after": 0.05, "message": "rate limited"}, "times": 2},
        {"status": 429, "body": {"retry_after": 0.01, "message": "rate limited"}, "times": 5},
        {"status": 502},
        {"status": 502, "after_applying": True},
    ],
    ids=["429", "429 to the last try", "502", "502 that got through"],
)
async def test_a_troubled_reply_is_shown_once(discord, bot, tally, fault):
    posted = len(discord.posted())
    discord.faults.append(Fault(REPLY, **fault))
    hit(discord)
    await until(lambda: len(discord.posted()) > posted)
    bot.child.terminate()  # which waits for the command to finish
    await bot.finish()
    assert (tally(), len(discord.posted())) == (1, posted + 1)


async def test_a_reply_that_misses_the_deadline_is_posted_as_a_message(discord, bot, tally):
    discord.faults.append(late := Fault(REPLY, gate=asyncio.Event()))
    posted, answer = len(discord.posted()), hit(discord)
    await until(lambda: late.hits)
    assert tally() == 1
    discord.backend.advance_clock(PATIENCE)
    late.gate.set()
    await until(lambda: len(discord.posted()) > posted)
    assert "takes **1**" in discord.posted()[-1].embeds[0]["description"] and not answer.done()


async def test_a_locked_database_refuses_changes_but_not_looking(discord, bot, tally, tmp_path):
    with contextlib.closing(
        sqlite3.connect(tmp_path / "tokenbag.db", isolation_level=None)
    ) as lock:
        lock.execute("BEGIN IMMEDIATE")
        refusals = [hit(discord) for _ in range(3)]
        assert not (await discord.command(discord.ada, "status")).private
        for answer in await asyncio.gather(*refusals):
            assert answer.private and "nothing changed" in answer.text
    assert not (await hit(discord)).private and tally() == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk_then_recovery_without_a_restart(discord, bot, tally, tmp_path):
    def allow(size):
        resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    allow((tmp_path / "tokenbag.db-wal").stat().st_size)
    refusal = await hit(discord)
    assert refusal.private and "nothing changed" in refusal.text and tally() == 0
    assert not (await discord.command(discord.ada, "status")).private
    allow(resource.RLIM_INFINITY)
    assert not (await hit(discord)).private and tally() == 1
    assert stored(tmp_path, "PRAGMA integrity_check") == [("ok",)]


async def test_sigterm_finishes_what_is_in_flight_and_refuses_the_rest(discord, bot, tally):
    discord.faults.append(slow := Fault(REPLY, gate=asyncio.Event(), times=5))
    in_flight = [hit(discord) for _ in range(5)]
    await until(lambda: slow.hits == 5)
    bot.child.terminate()
    await until(lambda: "Stopping" in bot.log)
    assert "restarting" in (await hit(discord)).text
    slow.gate.set()
    assert not any(answer.private for answer in await asyncio.gather(*in_flight))
    log = await bot.finish()
    assert (bot.child.returncode, tally()) == (0, 5)
    assert "Traceback" not in log and " ERROR " not in log
    assert "DEBUG" in log and TOKEN not in log and "simcord_interaction_" not in log


async def test_one_corrupt_table_while_the_others_play_on(discord, bot, tally, tmp_path):
    other = discord.new_channel()
    await discord.command(discord.gm, "combatant add", at=other, name="Wall")
    with contextlib.closing(sqlite3.connect(tmp_path / "tokenbag.db")) as connection, connection:
        connection.execute("UPDATE channels SET document = 'rubbish' WHERE id = ?", (other.id,))
    broken, sound = await asyncio.gather(hit(discord, at=other), hit(discord))
    assert "damaged" in broken.text and not sound.private and tally() == 1
    code, output = await discord.cli(tmp_path, "doctor")
    assert code == 1 and str(other.id) in output


async def test_a_rate_limited_board_delays_no_command_and_its_edits_are_coalesced(discord, bot):
    board = await discord.command(discord.gm, "status", pin=True)
    await until(lambda: any("/pins/" in line for line in discord.requests))
    limit = {"retry_after": 0.05, "code": 30046, "message": "too many edits"}
    discord.faults.append(held := Fault("PATCH /channels/*", 429, limit, gate=asyncio.Event()))
    discord.requests.clear()
    for _ in range(20):
        assert not (await hit(discord)).private
    assert held.hits == 1
    held.gate.set()
    message = discord.backend.get_message(discord.channel.id, board.message_id)
    await until(lambda: "20 damage taken" in message.embeds[0]["description"])
    assert sum(line.startswith("PATCH") for line in discord.requests) <= 3


async def test_two_shard_processes_on_postgres_lose_no_update(discord, postgres_url, tmp_path):
    shared = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
    async with (
        discord.running(tmp_path, SHARD_IDS="0", **shared),
        discord.running(tmp_path, SHARD_IDS="1", **shared) as second,
    ):
        assert [session.shard for session in discord.sessions] == [(0, 2), (1, 2)]
        await discord.command(discord.gm, "combatant add", name="Wall")

        # Discord sends a server to one shard. Sending it to both is the hardest case.
        async def hits(session):
            return [await hit(discord, session=session) for _ in range(10)]

        runs = await asyncio.gather(*(hits(session) for session in (0, 1) * 3))
        tallies = [int(answer.text.split()[-3]) for run in runs for answer in run]
        assert sorted(tallies) == list(range(1, 61))
        second.child.terminate()
        assert "Traceback" not in await second.finish() and second.child.returncode == 0
