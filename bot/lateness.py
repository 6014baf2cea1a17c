"""How long ago an interaction was sent, even where the host's clock and Discord's disagree."""

import math
import time

import discord

from bot.storage.database import START_WITHIN_SECONDS

_DRIFT = 0.001  # seconds a second: far more than any clock's
_LONGEST_QUEUE_SECONDS = 10


class Lateness:
    """Measures against the quickest arrival so far, whose lag is taken as the clocks' offset."""

    def __init__(self) -> None:
        self._quickest = math.inf
        self._when = 0.0
        self._late_since = math.inf

    def of(self, interaction: discord.Interaction) -> float:
        now = time.monotonic()
        lag = now - interaction.created_at.timestamp()
        self._quickest, self._when = min(lag, self._quickest + (now - self._when) * _DRIFT), now
        late = lag - self._quickest > START_WITHIN_SECONDS
        self._late_since = min(self._late_since, now) if late else math.inf
        # A backlog clears quickly. If everything stays late, a clock has jumped: measure afresh.
        if now - self._late_since > _LONGEST_QUEUE_SECONDS:
            self._quickest, self._late_since = lag, math.inf
        return lag - self._quickest
