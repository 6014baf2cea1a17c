"""Rationing IDENTIFYs across restarts. A thousand in a day would reset the token."""

import asyncio
import contextlib
import logging
import time

from bot.config import Settings

log = logging.getLogger(__name__)
BURST = 120
SECONDS_EACH = 300  # so a day holds 408 at most


class Logins:
    """A leaky bucket, kept in a file as the time at which it will be empty.

    Processes that hold some of the shards each get their share.
    """

    def __init__(self, settings: Settings) -> None:
        ours = settings.shard_ids or range(settings.shard_count or 1)
        share = len(ours) / (settings.shard_count or 1)
        self._file = settings.data_dir / f"logins-{ours[0]}"
        self._each = SECONDS_EACH / share
        self._room = max(BURST * share, 2 * len(ours)) * self._each

    def wait(self, now: float) -> float:
        """Seconds until the next is allowed."""
        return max(self._empty_at(now) + self._each - self._room - now, 0)

    def record(self, now: float) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        draft = self._file.with_suffix(".new")
        draft.write_text(str(self._empty_at(now) + self._each))
        draft.replace(self._file)

    async def ready(self) -> None:
        """Wait until a login is allowed. Do it before connecting, or the gateway times out."""
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.with_suffix(".new").write_text("a trial")
            seconds = self.wait(time.time())
        except OSError as error:
            log.warning("Logins cannot be counted in DATA_DIR: %s", error)
            seconds = self._each
        if seconds:
            log.warning("Waiting %.0f seconds, so as not to log in to Discord too often", seconds)
            await asyncio.sleep(seconds)

    async def take(self) -> None:
        await asyncio.sleep(self.wait(time.time()))
        with contextlib.suppress(OSError):  # `ready` has waited for that
            self.record(time.time())

    def _empty_at(self, now: float) -> float:
        try:
            # A clock that was once far ahead must not keep the bot down.
            return min(max(float(self._file.read_text()), now), now + self._room)
        except (OSError, ValueError):
            return now
