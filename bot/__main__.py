"""The command line. Each command imports what it needs, so the health check starts quickly."""

import argparse
import asyncio
import importlib.util
import sys
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from bot.config import Settings
from bot.errors import SetupError
from bot.hosting import health, logs
from bot.hosting.scenes import SCENES
from engine import limits


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="tokenbag",
        description="A Discord bot for token-bag initiative, Strain and Sanity. "
        "Settings come from the environment or .env.",
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", help="run against Discord (the default)")
    demo = commands.add_parser("demo", help="play on a simulator in your browser, with no token")
    demo.add_argument("--port", type=int, help="serve on this port, not a free one")
    demo.add_argument("--scene", choices=SCENES, default="fight", help="what it opens on")
    doctor = commands.add_parser("doctor", help="check the settings, database, token and commands")
    doctor.add_argument(
        "--channel", type=int, metavar="ID", help="also post, edit, pin, upload and delete there"
    )
    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE", help="a file that does not exist yet")
    restore = commands.add_parser("restore", help="load a backup into the database")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--replace", action="store_true", help="erase the games now in it")
    _add_forecast(commands.add_parser("forecast", help="play an exported table's fight many times"))
    commands.add_parser("health", help="exit with 0 if the running bot is healthy")
    return top


def _add_forecast(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("file", type=Path, metavar="EXPORT.json", help="from /table export")
    add("--monsters", metavar="LIST", help="such as '3 orcs, ogre'. They join any who are there")
    add("--method", metavar="M", help="such as bag or clockwork. The table's unless given")
    add("--compare", action="store_true", help="set the methods side by side")
    add("--runs", type=int, default=limits.FORECAST_RUNS, metavar="N", help="fights to play")
    add("--seed", type=int, metavar="S", help="the same seed gives the same answer")
    add("--jobs", type=int, metavar="J", help="processes. One for each core unless given")
    add("--json", action="store_true", help="print JSON")


def main(argv: Sequence[str] | None = None) -> int:
    options = parser().parse_args(argv)
    try:
        settings = _settings()
        if options.command != "demo":  # its start-up lines would show a made-up invite link
            logs.configure(settings)
        return _run(options, settings)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).upper() if first["loc"] else "A setting"
        raise SetupError(
            f"{name} is not valid: {first['msg'].removeprefix('Value error, ')}."
        ) from None
    except UnicodeDecodeError:
        raise SetupError("The .env file is not UTF-8: save it again with that encoding.") from None


def _run(options: argparse.Namespace, settings: Settings) -> int:
    match options.command:
        case "health":
            health.check(settings.health_file)
            print("Healthy.")
        case "demo":
            if importlib.util.find_spec("simcord") is None:
                raise SetupError("The demo needs its extra: run pip install '.[demo]' in a clone.")
            from bot.hosting import demo

            asyncio.run(demo.run(options.port, options.scene))
        case "forecast":
            from bot.forecasting import command_line

            command_line.run(options)
        case "doctor":
            from bot.hosting import doctor

            return 0 if asyncio.run(doctor.examine(settings, options.channel)) else 1
        case "backup":
            from bot.storage import backup, database

            asyncio.run(backup.create(database.parse_url(settings.database_url), options.file))
            print(f"Backed up to {options.file.absolute()}.")
        case "restore":
            from bot.storage import database, restore

            url = database.parse_url(settings.database_url)
            asyncio.run(restore.require_idle(url))
            kept = asyncio.run(
                restore.restore(url, options.file, settings.data_dir, replace=options.replace)
            )
            print(f"Restored {options.file} into {database.describe(url)}.")
            if kept:
                print(f"What it replaced is kept in {kept}.")
        case _:
            from bot.hosting import service

            asyncio.run(service.serve(settings))
    return 0


if __name__ == "__main__":
    sys.exit(main())
