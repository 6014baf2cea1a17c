"""The real process, left alone: stalls, outages, syncing, and the tools that a host has."""

import asyncio
import contextlib
import signal
import sys
import time

import pytest
from sqlalchemy import make_url

from bot.config import Settings
from bot.hosting.logins import BURST, Logins
from tests.support.kills import table_in
from tests.support.wire import ROOT, Fault, until

DEFERRED = 5
SYNC = "PUT /applications/*"


def hit(discord):
    return discord.command(discord.gm, "damage", target="Wall", amount="1")


async def test_what_discord_has_given_up_on_is_not_applied(discord, bot, tmp_path):
    bot.child.send_signal(signal.SIGSTOP)
    retyped = [hit(discord) for _ in range(3)]
    await asyncio.sleep(3.2)
    bot.child.send_signal(signal.SIGCONT)
    assert all("nothing changed" in answer.text for answer in await asyncio.gather(*retyped))
    await hit(discord)
    assert table_in(tmp_path, discord.channel).combatants[0].tally == 1


async def test_it_connects_afresh_when_resuming_fails_and_outlasts_an_outage(discord, tmp_path):
    flag, script = discord.bootstrap()
    hurried = "from bot.hosting import service; service.LOST_SECONDS = service.RETRY_SECONDS = 1; "
    async with discord.running(tmp_path, program=[sys.executable, flag, hurried + script]) as bot:
        await until(lambda: "Ready" in bot.log)
        discord.resume_url_down = discord.gateway_down = True
        await discord.sessions[-1].socket.close(code=4000)
        await until(lambda: bot.log.count("Cannot reach Discord") >= 2)
        discord.gateway_down = False
        await until(lambda: discord.logins == 2)
        assert not (await discord.command(discord.ada, "join")).private and not discord.resumes


@pytest.mark.parametrize("shards", [{}, {"shard_count": 4, "shard_ids": [1]}])
def test_a_day_of_crashing_stays_far_below_1000_logins(tmp_path, shards):
    settings, now, waits = Settings(data_dir=tmp_path, **shards), 10.0**9, []
    while now < 10**9 + 86400:
        logins = Logins(settings)  # a new process each time
        waits.append(logins.wait(now))
        logins.record(now := now + waits[-1] + 1)
    assert not any(waits[:20]) and len(waits) * shards.get("shard_count", 1) < 420
    assert Logins(settings).wait(now + 3600) == 0
    assert "restart: unless-stopped" in (ROOT / "compose.yaml").read_text()


async def test_a_start_counts_its_login_and_waits_when_there_have_been_too_many(discord, tmp_path):
    logins = Logins(Settings(data_dir=tmp_path))
    for _ in range(BURST - 1):
        logins.record(time.time())
    async with discord.running(tmp_path):
        pass
    waiting = await discord.launch(tmp_path)
    await until(lambda: "too often" in waiting.log)
    waiting.child.terminate()
    await waiting.finish()
    assert (discord.logins, waiting.child.returncode) == (1, 0)


async def test_commands_are_synced_only_on_a_change(discord, tmp_path):
    for _ in range(2):
        async with discord.running(tmp_path):
            pass
    assert sum(line.startswith("PUT") for line in discord.requests) == 1


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (400, {"code": 50035, "message": "Invalid Form Body"}, "Invalid Form Body"),
        (429, {"retry_after": 3600, "message": "rate limited"}, "rate limiting"),
    ],
)
async def test_a_sync_that_fails_says_why_and_the_bot_starts(discord, tmp_path, status, body, said):
    discord.faults.append(Fault(SYNC, status, body))
    async with discord.running(tmp_path) as bot:
        assert not (await discord.command(discord.ada, "join")).private
        assert said in bot.log and "network" not in bot.log


async def test_doctor_names_what_is_wrong_with_the_application(discord, tmp_path):
    discord.application = {
        "interactions_endpoint_url": "https://a.test",
        "bot_require_code_grant": True,
    }
    discord.backend.remove_guild(discord.guild.id)
    code, output = await discord.cli(tmp_path, "doctor")
    assert code == 1 and all(part in output for part in ("Endpoint URL", "Code Grant", "no server"))
    async with discord.running(tmp_path) as bot:
        await until(lambda: "I am in no server" in bot.log)


async def test_doctor_tries_a_channel_and_clears_up(discord, bot, tmp_path):
    channel = discord.new_channel()
    code, output = await discord.cli(tmp_path, "doctor", "--channel", channel.id)
    assert (code, output.count(": works"), discord.posted(channel)) == (0, 5, []), output
    discord.faults.append(
        Fault("PUT */pins/*", 403, {"code": 50013, "message": "Missing Permissions"})
    )
    code, output = await discord.cli(tmp_path, "doctor", "--channel", channel.id)
    assert (
        (code, output.count(": works")) == (1, 4)
        and "FAIL  pin" in output
        and "Pin Messages" in output
    )


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request):
    return (
        {"DATABASE_URL": request.getfixturevalue("postgres_url")}
        if request.param == "postgres"
        else {}
    )


async def test_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(
    discord, tmp_path, settings
):
    async with discord.running(tmp_path, **settings):
        await discord.command(discord.ada, "join")
        await discord.cli(tmp_path, "backup", "safe.db", **settings)
        code, output = await discord.cli(tmp_path, "restore", "safe.db", "--replace", **settings)
        assert code == 1 and "stop the bot" in output
    code, output = await discord.cli(tmp_path, "restore", "safe.db", "--replace", **settings)
    (kept,) = tmp_path.glob("*-replaced-*.db")
    assert code == 0 and kept.name in output


async def test_a_frozen_postgres_gets_a_refusal_and_nothing_is_applied(
    discord, tmp_path, postgres_url
):
    url, flowing = make_url(postgres_url), asyncio.Event()

    async def pump(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                await flowing.wait()
                writer.write(data)

    async def relay(reader, writer):
        back, forth = await asyncio.open_connection(url.host, url.port)
        await asyncio.gather(pump(reader, forth), pump(back, writer))

    flowing.set()
    proxy = await asyncio.start_server(relay, "127.0.0.1", 0)
    through = url.set(port=proxy.sockets[0].getsockname()[1]).render_as_string(hide_password=False)
    async with discord.running(tmp_path, DATABASE_URL=through):
        await discord.command(discord.gm, "combatant add", name="Wall")
        await discord.command(discord.gm, "encounter start")
        flowing.clear()
        frozen = await asyncio.gather(hit(discord), discord.command(discord.gm, "draw"))
        assert frozen[1].body["type"] == DEFERRED  # a write is given longer than a read
        for answer in frozen:
            assert "nothing changed" in await discord.in_the_end(answer)
        flowing.set()
        while (answer := await hit(discord)).private:
            pass
        assert "1 damage taken" in answer.text
        assert (
            "in the bag, End of Round included"
            in (await discord.command(discord.gm, "status")).text
        )
    proxy.close()


def test_a_data_folder_at_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DATA_DIR", "~/tb")
    assert Settings().database_url.endswith(f"{tmp_path}/tb/tokenbag.db")
