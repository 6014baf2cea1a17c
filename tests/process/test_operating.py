"""Starting, checking and backing up the real process."""

import contextlib
import logging
import os
import re
import sqlite3
import time

import discord as discord_py
import pytest

from bot.app import create_bot
from bot.config import Settings
from bot.errors import SetupError
from bot.hosting import health, logs
from tests.support.kills import stored
from tests.support.loopback import CLOSED_PORT
from tests.support.wire import TOKEN, until


def sql(folder, script):
    with contextlib.closing(sqlite3.connect(folder / "tokenbag.db")) as connection:
        connection.executescript(script)


async def test_start_up_logs_the_database_and_an_invite_with_exactly_what_is_needed(
    discord, bot, tmp_path
):
    granted = discord_py.Permissions(int(re.search(r"permissions=(\d+)", bot.log)[1]))
    assert {name for name, allowed in granted if allowed} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
        "pin_messages",
        "read_message_history",
    }
    assert discord.intents == discord_py.Intents(guilds=True, guild_messages=True).value
    assert str(tmp_path / "tokenbag.db") in bot.log


async def test_a_token_in_an_env_file_as_windows_saves_it(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "{TOKEN}" \r\nOTHER=1\r\n'.encode())
    async with discord.running(tmp_path, DISCORD_TOKEN=""):
        assert discord.logins == 1


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong-secret"}, "Discord rejected DISCORD_TOKEN"),
        ({"DATABASE_URL": "sqlite:///a-file/game.db"}, "Cannot use the database at"),
        ({"DATABASE_URL": "sqlite:///a-file"}, "Cannot use the database at"),
        ({"DATABASE_URL": "mysql://user:wrong-secret@localhost/x"}, "DATABASE_URL must look like"),
        (
            {"DATABASE_URL": "postgres://user:wrong-secret@127.0.0.1:{closed}/x"},
            "Cannot use the database",
        ),
        ({"SHARD_IDS": "0, 1"}, "A setting is not valid: SHARD_IDS needs SHARD_COUNT"),
    ],
)
async def test_what_stops_a_start_gets_one_plain_sentence(discord, tmp_path, settings, sentence):
    (tmp_path / "a-file").write_text("not a database, and not a folder" * 9)
    settings = {name: value.format(closed=CLOSED_PORT) for name, value in settings.items()}
    code, output = await discord.cli(tmp_path, "run", LOG_LEVEL="warning", **settings)
    assert (code, output.count("\n"), discord.logins) == (1, 1, 0), output
    assert output.startswith(sentence) and "wrong-secret" not in output


@pytest.mark.parametrize(
    ("script", "sentence"),
    [
        ("CREATE TABLE snapshots (mine TEXT)", "Migrating the database failed"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES "
            "('9999')",
            "The database is from a newer Tokenbag",
        ),
    ],
)
async def test_a_database_that_cannot_be_migrated_is_left_alone(
    discord, tmp_path, script, sentence
):
    sql(tmp_path, script)
    before = stored(tmp_path, "SELECT * FROM sqlite_master")
    code, output = await discord.cli(tmp_path, "run")
    assert code == 1 and output.startswith(sentence) and discord.requests == []
    assert stored(tmp_path, "SELECT * FROM sqlite_master") == before


async def test_doctor_before_and_after_the_first_start(discord, tmp_path):
    code, output = await discord.cli(tmp_path, "doctor")
    assert code == 1 and "FAIL  commands" in output and "will be created" in output
    assert not (tmp_path / "tokenbag.db").exists()
    async with discord.running(tmp_path):
        code, output = await discord.cli(tmp_path, "doctor")
    assert code == 0 and "oauth2/authorize" in output and "in step" in output, output
    code, output = await discord.cli(tmp_path, "doctor", DISCORD_TOKEN="wrong")
    assert code == 1 and "FAIL  token" in output and discord.logins == 1


async def test_health_follows_the_database_and_the_gateway(discord, bot, tmp_path):
    file = tmp_path / "health"

    async def becomes(state):
        await until(lambda: file.exists() and state in file.read_text())
        return await discord.cli(tmp_path, "health")

    assert await becomes("ok") == (0, "Healthy.\n")
    (tmp_path / "tokenbag.db").rename(tmp_path / "moved.db")
    assert (await becomes("database"))[0] == 1
    (tmp_path / "moved.db").rename(tmp_path / "tokenbag.db")
    discord.refuse_with = 4000
    await discord.sessions[-1].socket.close(code=1000)
    assert (await becomes("gateway"))[0] == 1


def test_a_bot_that_has_stopped_reporting_is_unhealthy(tmp_path):
    with pytest.raises(SetupError, match="not running"):
        health.check(file := tmp_path / "health")
    health.report(file, None)
    os.utime(file, (0, time.time() - 2 * health.STALE_SECONDS))
    with pytest.raises(SetupError, match="last reported"):
        health.check(file)


async def test_back_up_while_running_then_restore_and_play_on(discord, bot, tmp_path):
    assert (await discord.cli(tmp_path, "backup", "safe.db"))[0] == 0
    (elsewhere := tmp_path / "new-machine").mkdir()
    assert (await discord.cli(elsewhere, "restore", tmp_path / "safe.db"))[0] == 0
    async with discord.running(elsewhere):
        assert not (await discord.press(discord.ada, bot.start_card, "Draw")).private


async def test_create_bot_needs_no_token_and_touches_nothing(tmp_path):
    await create_bot(Settings(database_url=f"sqlite+aiosqlite:///{tmp_path}/new/game.db")).close()
    assert list(tmp_path.iterdir()) == []


def test_no_token_survives_in_a_log_line_or_its_traceback():
    failure = (OSError, OSError(f"Bot {TOKEN} at /webhooks/12/aW50ZXJhY3Rpb24/messages"), None)
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "with %s", (TOKEN,), failure)
    text = logs.Redacting(TOKEN).format(record)
    assert text.count("[token]") == 3 and TOKEN not in text and "aW50" not in text


async def test_a_gateway_that_does_not_answer_gets_a_plain_sentence(discord, tmp_path):
    discord.gateway_down = True
    code, output = await discord.cli(tmp_path, "run")
    assert code == 1 and output.splitlines()[-1].startswith("Cannot reach Discord")


async def test_a_token_that_the_gateway_rejects(discord, tmp_path):
    discord.refuse_with = 4004
    code, output = await discord.cli(tmp_path, "run")
    assert (code, discord.logins) == (1, 1) and "rejected DISCORD_TOKEN" in output
