"""`make bench`. Name measures to run only those: `make bench ARGS="burst memory"`."""

import asyncio
import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from bot.hosting.service import quieten_the_collector
from tests.benchmarks import (
    against_release,
    endurance,
    fairness,
    forecasts,
    imports,
    in_process,
    over_sockets,
    runs,
)
from tests.support import loopback  # noqa: F401  (importing it is what guards the network)

MEASURES = {
    "burst": over_sockets.burst,
    "run": runs.run,
    "burst_vs_release": against_release.burst,
    "turns": against_release.turns,
    "startup": against_release.startup,
    "forecast": against_release.forecast,
    "forecast_jobs": forecasts.jobs,
    "forecast_runs": forecasts.runs,
    "forecast_crowd": forecasts.crowd,
    "forecast_bystander": forecasts.bystander,
    "throughput": in_process.throughput,
    "combatants": in_process.combatants,
    "tables": in_process.tables,
    "jump": in_process.jump,
    "fairness": fairness.fairness,
    "campaign": endurance.campaign,
    "log": endurance.log,
    "notes": endurance.notes,
    "library": endurance.library,
    "import_bystander": imports.bystander,
    "import_scaling": imports.scaling,
    "fuzz": imports.fuzz,
    "timers": endurance.timers,
    "memory": over_sockets.memory,
    "kills": over_sockets.kills,
}


def main():
    chosen = sys.argv[1:] or MEASURES
    if unknown := set(chosen) - set(MEASURES):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(MEASURES)}.")
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, synchronous=FULL"
    )
    quieten_the_collector()  # as the running bot does; the plain loops gain from it too
    missed = False
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            held, report = asyncio.run(MEASURES[name](Path(folder)))
        print(f"{'ok    ' if held else 'MISSED'} {name}: {report}", flush=True)
        missed |= not held
    sys.exit(missed)


main()
