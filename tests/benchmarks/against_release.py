"""Today's code and the latest release's, each in its own process, taking turns."""

import os
import shutil
import subprocess
import sys
from statistics import median

from tests.benchmarks.fights import PARTIES
from tests.benchmarks.over_sockets import QuickDiscord, seated
from tests.support.releases import LATEST, ROOT, unpack
from tests.support.wire import until

NOISE = 0.05
TODAYS_DRIVER, RELEASES_DRIVER = "by_acts", "by_moves"

# The release stores its own tables, since it cannot read a later format.
_SEAT = """
import asyncio, pathlib, sys
from tests.benchmarks.tables import fight, fill
gm, guild, *channels = map(int, sys.argv[2:])
asyncio.run(fill(pathlib.Path(sys.argv[1]), channels, guild, fight(20, gm)))
"""
# Everything that the bot loads before it connects.
_START = """
import time
import bot.__main__, bot.hosting.service
status = open("/proc/self/status").read()
print(time.process_time(), int(status.split("VmRSS:")[1].split()[0]) / 1024)
"""
SLOWER_START = 0.25


def python_in(tree, *arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)})


async def in_turn(rounds, measure, today, release):
    """The median of each, and of their ratio in a round. Each goes first in every other round."""
    results = []
    for number in range(rounds):
        order = (release, today) if number % 2 else (today, release)
        found = {side: await measure(side) for side in order}
        results.append((found[today], found[release], found[today] / found[release]))
    return map(median, zip(*results, strict=True))


async def burst(folder):
    release = unpack(LATEST, folder / "release")
    async with QuickDiscord() as discord:
        channels = await seated(discord, folder, 200)
        ids = [each.id for each in (discord.gm, discord.guild, *channels)]
        python_in(release, "-c", _SEAT, release / "tokenbag.db", *ids)
        async with (
            discord.running(folder) as new,
            discord.running(release, PYTHONPATH=str(release)) as old,
        ):
            await until(lambda: "Ready" in new.log and "Ready" in old.log)
            now, then, ratio = await in_turn(
                30, lambda session: discord.draw_in(channels, session), today=0, release=1
            )
    return ratio <= 1 + NOISE, (
        f"{1000 * now:.0f} ms, and {1000 * then:.0f} ms in release {LATEST}: {ratio:.2f}× "
        f"(target: no slower, within {NOISE:.0%})"
    )


async def turns(folder):
    return await _against_moves(folder, TODAYS_DRIVER, 1 - NOISE, f"no slower, within {NOISE:.0%}")


async def forecast(folder):
    return await _against_moves(folder, "by_forecast", 3, "3×")


async def _against_moves(folder, ours, least, target):
    release = unpack(LATEST, folder / "release")
    for module in ("fights", RELEASES_DRIVER):
        shutil.copy(ROOT / f"tests/benchmarks/{module}.py", release / "tests/benchmarks")

    async def rate(side):
        tree, driver, game = side
        return float(python_in(tree, "-m", f"tests.benchmarks.{driver}", game))

    held, reports = True, []
    for game in PARTIES:
        now, then, ratio = await in_turn(
            6, rate, (ROOT, ours, game), (release, RELEASES_DRIVER, game)
        )
        held &= ratio >= least
        reports.append(f"{game} {now:,.0f}, and {then:,.0f} in release {LATEST}: {ratio:.2f}×")
    return held, (f"turns per CPU second: {'; '.join(reports)} (target: {target})")


async def startup(folder):
    release = unpack(LATEST, folder / "release")
    megabytes = {}

    async def seconds(tree):
        taken, megabytes[tree] = map(float, python_in(tree, "-c", _START).split())
        return taken

    for tree in (ROOT, release):
        python_in(tree, "-m", "compileall", "-q", "bot", "engine")
    now, then, ratio = await in_turn(10, seconds, ROOT, release)
    return ratio <= 1 + SLOWER_START, (
        f"{now:.2f} CPU seconds and {megabytes[ROOT]:.0f} MB, and {then:.2f} and "
        f"{megabytes[release]:.0f} MB in release {LATEST}: {ratio:.2f}× "
        f"(target: at most {SLOWER_START:.0%} longer)"
    )
