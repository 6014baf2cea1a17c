"""How the forecast scales, and what it costs the other tables."""

import random
import re
import time
from pathlib import Path
from statistics import median

from bot.forecasting.pool import Forecaster
from engine.content.builtin import BUILT_IN
from engine.forecast.scenario import scenario
from engine.state import document
from tests.benchmarks.fights import set_up
from tests.benchmarks.over_sockets import QuickDiscord, seated
from tests.benchmarks.tables import fight
from tests.support.wire import until

FLAT = 1.15


def played(posed, runs, jobs=1):
    """Seconds for each turn once the workers are going, and the MiB that they and we then hold."""
    with Forecaster(posed, runs=runs, seed=1, jobs=jobs) as forecaster:
        marks = [(time.perf_counter(), each.tally.turns) for each in forecaster.sharpening()]
        held = sum(map(resident, ["self", *forecaster._pool._processes]))
    (start, before), (end, after) = marks[2 * jobs - 1], marks[-1]
    return (end - start) / (after - before), held


def resident(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def four_against_six():
    return scenario(set_up("5e", random.Random(0)), BUILT_IN)


async def jobs(_):
    posed = four_against_six()
    gain = median(played(posed, 500)[0] / played(posed, 1000, jobs=2)[0] for _ in range(3))
    return gain >= 1.8, f"two jobs play {gain:.2f}× as fast as one (target: 1.8×)"


async def runs(_):
    posed = four_against_six()
    pairs = [(*played(posed, 300), *played(posed, 3000)) for _ in range(3)]
    time_1, memory_1, time_10, memory_10 = map(median, zip(*pairs, strict=True))
    return time_10 <= FLAT * time_1 and memory_10 <= FLAT * memory_1, (
        f"at ten times the runs, a turn takes {time_10 / time_1:.2f}× as long, and memory is "
        f"{memory_10:.0f} MiB against {memory_1:.0f} (target: flat)"
    )


async def crowd(_):
    few, many = (scenario(document.load(fight(count, 1)), BUILT_IN) for count in (10, 100))
    pairs = [(played(few, 300)[0], played(many, 20)[0]) for _ in range(3)]
    small, large = map(median, zip(*pairs, strict=True))
    return large <= 3 * small, (
        f"{1e6 * large:.0f} µs a turn with 100 combatants, and {1e6 * small:.0f} with 10: "
        f"{large / small:.2f}× (target: 3×)"
    )


class WithForecasts(QuickDiscord):
    def edits(self):
        return sum(line.startswith("PATCH /webhooks") for line in self.requests)


async def bystander(folder):
    async with WithForecasts() as discord:
        asking, other = await seated(discord, folder, 2)
        async with discord.running(folder) as bot:
            await until(lambda: "Ready" in bot.log)
            alone = [await discord.draw_in([other]) for _ in range(400)]
            payload = discord.command_payload(discord.gm, "forecast", asking, {"compare": True})
            discord.in_full.add(int(payload["id"]))
            start, during, first = time.perf_counter(), [], None
            await discord.send(payload)
            while time.perf_counter() - start < 10:
                during.append(await discord.draw_in([other]))
                first = first or (discord.edits() and time.perf_counter() - start)
    ratio = median(during) / median(alone)
    return ratio <= 1.5 and 0 < first <= 3, (
        f"a draw takes {1000 * median(during):.1f} ms during a forecast, and "
        f"{1000 * median(alone):.1f} with none: {ratio:.2f}× (target: 1.5×). "
        f"Its first figure came after {first:.1f} s (target: 3 s)"
    )
