"""`tokenbag forecast`, and a forecast's processes when their parent stops."""

import json
import os
import signal
from pathlib import Path

import pytest

from engine.state import document
from tests.support.game import Game
from tests.support.wire import until


@pytest.fixture
def export(tmp_path):
    (file := tmp_path / "table.json").write_bytes(document.export(Game.party().table))
    return file


def descendants(pid):
    listed = "".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return [int(each) for each in listed.split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


async def test_a_seed_gives_the_same_answer_with_any_number_of_jobs(discord, tmp_path, export):
    asked = "forecast", export, "--monsters", "d3 orcs", "--runs", 300, "--seed", 4, "--json"
    (code, one), (_, two) = [await discord.cli(tmp_path, *asked, "--jobs", n) for n in (1, 2)]
    data = json.loads(one)
    assert code == 0 and one == two
    assert data["runs"] == 300 and 0 < data["party_wins"] < 1 and 0 < data["anyone_dies"] < 1
    assert data["rounds"] > 1 and set(data["falls"]) == {"Ada", "Bo"}


async def test_it_compares_in_plain_words(discord, tmp_path, export):
    asked = "--monsters", "orc", "--runs", 5, "--compare", "--method", "Clockwork", "--jobs", 1
    code, said = await discord.cli(tmp_path, "forecast", export, *asked)
    assert code == 0 and "Token bag wins" in said and "Clockwork · 5 fights" in said
    assert "*" not in said


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["table.json"], "needs enemies"),
        (["missing.json"], "Cannot read missing.json"),
        (["table.json", "--monsters", "orc", "--runs", "2000000"], "from 1 to 1,000,000"),
    ],
)
async def test_a_refusal_is_one_sentence(discord, tmp_path, export, arguments, sentence):
    code, said = await discord.cli(tmp_path, "forecast", *arguments)
    assert code == 1 and sentence in said and said.count("\n") == 1


async def leaves_nothing(process, stop):
    await until(lambda: len(descendants(process.child.pid)) >= 2)  # a worker, and Python's tracker
    children = descendants(process.child.pid)
    os.kill(process.child.pid, stop)
    said = await process.finish()
    await until(lambda: not any(map(is_running, children)))
    return said


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux")
class TestStopping:
    @pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
    async def test_the_command_leaves_no_process(self, discord, tmp_path, export, stop):
        asked = "forecast", export, "--monsters", "3 orcs", "--runs", 1_000_000, "--jobs", 1
        process = await discord.launch(tmp_path, *asked)
        await leaves_nothing(process, stop)
        assert process.child.returncode in (128 + stop, -stop)

    async def test_the_bot_leaves_no_process(self, discord, tmp_path):
        async with discord.running(tmp_path) as bot:
            await discord.command(discord.gm, "combatant summon", monster="Orc", count=9)
            await discord.command(discord.ada, "join")
            await discord.command(discord.gm, "forecast", compare=True)
            said = await leaves_nothing(bot, signal.SIGTERM)
        assert "Stopped" in said and "Traceback" not in said
