"""The real Dockerfile, built and run with buildah, which needs no Docker engine."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine.state import document
from tests.support.game import Game
from tests.support.wire import ROOT, TOKEN

pytestmark = pytest.mark.skipif(
    not os.environ.get("TEST_IMAGE"),
    reason="takes minutes and needs root, buildah and debootstrap: run make image-test",
)

DRAW_A_CHART = "from bot.cards.chart import bars; print(bars('Odds', {1: 1})[1:4].decode())"


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.strip()


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """A buildah command line whose private storage holds the image as `tokenbag`."""
    work = tmp_path_factory.mktemp("image")
    command = ["env", "BUILDAH_ISOLATION=chroot", "buildah", "--storage-driver", "vfs"]
    command += ["--root", str(work / "storage"), "--runroot", str(work / "run")]
    # A stand-in for the registry's base: Debian's Python, and wheels in place of an index.
    base = work / "base"
    run(
        "debootstrap",
        "--variant=minbase",
        "--include=python3,python3-venv,python-is-python3",
        "bookworm",
        base,
    )
    wheels = ["--constraint", ROOT / "constraints.txt", "--wheel-dir", base / "wheels"]
    run(sys.executable, "-m", "pip", "wheel", *wheels, f"{ROOT}[postgres]", "hatchling")
    (base / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    scratch = run(*command, "from", "scratch")
    run(*command, "copy", scratch, base, "/")
    run(*command, "commit", "--rm", scratch, "stand-in")
    build = ["bud", "--pull=never", "--format=docker", "--build-arg", "BASE=localhost/stand-in"]
    run(*command, *build, "--tag", "tokenbag", ROOT)
    yield command
    shutil.rmtree(work)


def container(buildah, discord, folder, read_only=()):
    """How to run a program in a new container, with `folder` as its volume."""
    hook = folder.with_name("hook")
    hook.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/support/loopback.py", hook)
    (hook / "sitecustomize.py").write_text(f"import loopback; loopback.point_at({discord.port})")
    # Debian has a sitecustomize of its own, which PYTHONPATH comes before.
    settings = ["--env", "PYTHONPATH=/hook", "--env", f"DISCORD_TOKEN={TOKEN}"]
    volumes = ["--volume", f"{folder}:/data", "--volume", f"{hook}:/hook"]
    for place in read_only:
        volumes += ["--volume", f"{hook}:{place}:ro"]
    return [
        *buildah,
        "run",
        *settings,
        *volumes,
        run(*buildah, "from", "--pull=never", "tokenbag"),
        "--",
    ]


def innermost(pid):
    """The bot itself. buildah's helpers, unlike Docker, do not pass a signal on."""
    children = "".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return innermost(int(children.split()[0])) if children else pid


async def test_the_image_plays_a_draw_and_reports_its_health(buildah, discord, tmp_path):
    config = json.loads(run(*buildah, "inspect", "--type", "image", "tokenbag"))["Docker"]["config"]
    (volume := tmp_path / "volume").mkdir()
    os.chown(volume, 10001, 10001)  # as a new named volume inherits from the image
    inside = container(buildah, discord, volume)
    assert run(*inside, "id", "-u") == "10001"

    async def healthy():
        check = await asyncio.create_subprocess_exec(*inside, *config["Healthcheck"]["Test"][1:])
        return await check.wait() == 0

    assert not await healthy()
    async with discord.running(
        tmp_path, program=[*inside, *config["Entrypoint"], *config["Cmd"]]
    ) as bot:
        await discord.command(discord.ada, "join")
        await discord.command(discord.ada, "encounter start")
        assert "in the bag" in (await discord.command(discord.ada, "draw")).text
        async with asyncio.timeout(60):
            while not await healthy():
                await asyncio.sleep(1)
        os.kill(innermost(bot.child.pid), signal.SIGTERM)
        assert "Stopped" in await bot.finish()
    assert (volume / "tokenbag.db").stat().st_uid == 10001


async def test_a_forecast_writes_nowhere(buildah, discord, tmp_path):
    """The volume is root's, and so is all else but the temporary folders and shared memory."""
    (volume := tmp_path / "volume").mkdir(mode=0o755)
    (volume / "table.json").write_bytes(document.export(Game.party().table))
    inside = container(buildah, discord, volume, read_only=("/tmp", "/var/tmp"))
    assert subprocess.run([*inside, "touch", "/tmp/file"], capture_output=True).returncode
    asked = "forecast", "table.json", "--monsters", "orc", "--jobs", 2
    assert "wins" in run(*inside, "tokenbag", *asked)
    assert run(*inside, "python", "-c", DRAW_A_CHART) == "PNG"


async def test_a_root_owned_volume_is_explained(buildah, discord, tmp_path):
    (volume := tmp_path / "volume").mkdir(mode=0o755)
    code, output = await discord.cli(
        tmp_path, "tokenbag", "run", program=container(buildah, discord, volume)
    )
    assert code != 0 and "named volume" in output and "Traceback" not in output
