"""How long ago an interaction was sent, even where the host's clock and Discord's disagree."""

import math
import time

import discord

from bot.storage.database import START_WITHIN_SECONDS

_DRIFT = 0.001  # seconds a second: far more than any clock's
_LONGEST_QUEUE_SECONDS = 10


class Lateness:
    """The quickest arrival so far is taken to have been instant."""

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
        # A queue arrives all at once. If everything is late for long, a clock has jumped.
        if now - self._late_since > _LONGEST_QUEUE_SECONDS:
            self._quickest, self._late_since = lag, math.inf
        return lag - self._quickest
