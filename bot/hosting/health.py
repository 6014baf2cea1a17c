"""The health check: a running bot touches a file while all is well."""

import time
from pathlib import Path

from bot.errors import SetupError

BEAT_SECONDS = 10
STALE_SECONDS = 45


def report(file: Path, problem: str | None) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{file.name}.new")
    draft.write_text(problem or "ok")
    draft.replace(file)


def check(file: Path) -> None:
    try:
        age, state = time.time() - file.stat().st_mtime, file.read_text()
    except OSError:
        raise SetupError("Unhealthy: the bot is not running, or has not connected yet.") from None
    if age > STALE_SECONDS:
        raise SetupError(f"Unhealthy: the bot last reported {age:.0f} seconds ago.")
    if state != "ok":
        raise SetupError(f"Unhealthy: {state}.")
