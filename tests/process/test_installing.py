"""Installed outside the checkout, the package migrates and plays."""

import shutil
import subprocess
import sys

import pytest

from engine.state import document
from tests.support.game import Game
from tests.support.wire import ROOT


def pip(*arguments):
    """Offline: the dependencies and the build backend are in this environment already."""
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--quiet"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *offline], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_it_plays_when_installed_from(discord, tmp_path, source):
    if source == "wheel":
        pip("wheel", ROOT, "--wheel-dir", tmp_path)
        (requirement,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists() and shutil.which("git"):
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs git, and this to be a git checkout")
    pip("install", requirement, "--target", site := tmp_path / "site")
    assert (site / "bin" / "tokenbag").exists()
    shutil.copy(ROOT / "tests/support/loopback.py", site)
    start = (
        f"import sys, loopback; loopback.point_at({discord.port}); "
        f"from bot.storage.migrate import SCRIPTS; print(SCRIPTS, flush=True); "
        "from bot.__main__ import main; sys.exit(main())"
    )
    async with discord.running(
        tmp_path, program=[sys.executable, "-c", start], PYTHONPATH=str(site)
    ) as bot:
        await discord.command(discord.ada, "join")
        await discord.command(discord.ada, "encounter start")
        assert not (await discord.command(discord.ada, "draw")).private
        (tmp_path / "table.json").write_bytes(document.export(Game.party().table))
        asked = "forecast", "table.json", "--monsters", "orc", "--runs", 5, "--jobs", 1
        program = [sys.executable, site / "bin" / "tokenbag"]
        assert (
            "wins"
            in (await discord.cli(tmp_path, *asked, program=program, PYTHONPATH=str(site)))[1]
        )
    assert bot.log.startswith(str(site / "bot" / "_migrations"))
