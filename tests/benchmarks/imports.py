"""What an import costs, itself and the other tables, and whether any file can upset a reader."""

import asyncio
import contextlib
import gc
import itertools
import multiprocessing
import os
import resource
import signal
import sqlite3
import time
import traceback
from concurrent import futures
from pathlib import Path
from statistics import median

from bot.importing import jobs
from engine.content.pack import NO_PACK
from engine.errors import RuleError
from engine.rules import library
from engine.state import library as stored
from tests.benchmarks.over_sockets import QuickDiscord, mebibytes, seated
from tests.support import fuzzing, specimens
from tests.support.wire import until

MONSTERS, AT_ONCE = 3000, 6
LINEAR = 15
FUZZ_INPUTS, FUZZ_LONGEST = 3000, 100_000
FUZZ_SECONDS, FUZZ_BYTES = 2, 2**30


class _CountingReports(QuickDiscord):
    reports = 0

    def _apply(self, request, path, body):
        self.reports += request.content_type == "multipart/form-data"
        return super()._apply(request, path, body)


async def bystander(folder):
    data = specimens.open5e(MONSTERS).encode()
    async with _CountingReports() as discord:
        (other,) = await seated(discord, folder, 1)
        people = [discord.user(f"Gm {number}") for number in range(AT_ONCE)]
        async with discord.running(folder) as bot:
            await until(lambda: "Ready" in bot.log)
            alone, during = [await discord.draw_in([other]) for _ in range(200)], []
            gc.collect()
            start = time.perf_counter()
            deferred = asyncio.gather(
                *(discord.upload(who, "library import", data) for who in people)
            )
            while discord.reports < AT_ONCE:
                during.append(await discord.draw_in([other]))
                await asyncio.sleep(0.01)
                assert time.perf_counter() - start < 900, bot.log
            taken = time.perf_counter() - start
            await deferred
            held = mebibytes(Path(f"/proc/{bot.child.pid}/status").read_text())
    with contextlib.closing(sqlite3.connect(folder / "tokenbag.db")) as connection:
        kept = [text for (text,) in connection.execute("SELECT document FROM libraries")]
    assert [len(stored.load(text).creatures) for text in kept] == [MONSTERS] * AT_ONCE
    return max(during) < 0.25, (
        f"another table waited {1000 * max(during):.0f} ms at most (target: 250), and usually "
        f"{1000 * median(during):.0f}, in {len(during):,} draws; with no import, "
        f"{1000 * max(alone):.0f} and {1000 * median(alone):.0f}. {AT_ONCE} files of "
        f"{len(data) / 1e6:.1f} MB became libraries of {len(kept[0]) / 1e6:.1f} MB in "
        f"{taken:.0f} s, and left the bot at {held:.0f} MiB. Load: {os.getloadavg()[0]:.1f}"
    )


def _processor_seconds(name, data):
    """To read it and seal the library, and how many entries that kept."""
    gc.collect()  # or one file would pay for another's garbage
    start, kept = time.process_time(), 0
    with contextlib.suppress(RuleError):
        harvest = jobs.read_file(data, name, NO_PACK)
        stored.seal(library.take_in(NO_PACK, harvest).library)
        kept = len(harvest.entries)
    return time.process_time() - start, kept


async def scaling(_):
    ratios = {}
    for name, make in (specimens.GROWING | specimens.AWKWARD).items():
        files = [make(count).encode() for count in (30, 300)]
        rounds = [[_processor_seconds(name, data) for data in files] for _ in range(3)]
        (small, _), (large, kept) = map(min, zip(*rounds, strict=True))
        assert kept == 300 or name in specimens.AWKWARD, f"{name} kept {kept}"
        ratios[name] = large / small, large
    listed = "; ".join(f"{name} {ratio:.1f}× to {s:.2f} s" for name, (ratio, s) in ratios.items())
    worst = max(ratio for ratio, _ in ratios.values())
    return worst <= LINEAR, (
        f"ten times the file costs {median(ratio for ratio, _ in ratios.values()):.1f}× the time, "
        f"and {worst:.1f}× at worst, over {len(ratios)} shapes (target: {LINEAR}×). {listed}"
    )


class _Slow(BaseException):
    """Not an `Exception`, which an import would take for one entry's."""


def _fuzzed(seed, count):
    def interrupt(*_):
        raise _Slow

    resource.setrlimit(resource.RLIMIT_AS, (FUZZ_BYTES, FUZZ_BYTES))
    signal.signal(signal.SIGPROF, interrupt)
    times, kept, faults = [], 0, []
    at_random = itertools.islice(fuzzing.inputs(seed, FUZZ_LONGEST), count)
    for number, (name, data) in enumerate(itertools.chain(at_random, fuzzing.runs(FUZZ_LONGEST))):
        start = time.thread_time()
        signal.setitimer(signal.ITIMER_PROF, FUZZ_SECONDS)
        try:
            kept += fuzzing.import_or_refuse(name, data)
        except (Exception, _Slow):
            faults.append(f"Input {number}, {name}: {traceback.format_exc(-8)[-1500:]}")
        signal.setitimer(signal.ITIMER_PROF, 0)
        times.append(time.thread_time() - start)
    return times, kept, faults, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


async def fuzz(_):
    seed, count = int(os.getenv("FUZZ_SEED", "1")), int(os.getenv("FUZZ_INPUTS", FUZZ_INPUTS))
    with futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        times, kept, faults, peak = pool.submit(_fuzzed, seed, count).result()
    report = (
        f"{len(times):,} inputs from {len(specimens.every_kind())} files in {sum(times):.0f} s: "
        f"{kept:,} kept something, and {len(faults)} crashed or passed {FUZZ_SECONDS} s. The "
        f"slowest took {max(times):.2f} s, and memory peaked at {peak:.0f} MiB"
    )
    return not faults, "\n".join([report, *faults])
