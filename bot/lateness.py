"""How long ago an interaction was sent, even where the host's clock and Discord's disagree."""

import math
import time

import discord

_DRIFT = 0.001  # seconds a second: far more than any clock's


class Lateness:
    """The quickest arrival so far is taken to have been instant."""

    def __init__(self) -> None:
        self._quickest = math.inf
        self._when = 0.0

    def of(self, interaction: discord.Interaction) -> float:
        now = time.monotonic()
        lag = now - interaction.created_at.timestamp()
        self._quickest, self._when = min(lag, self._quickest + (now - self._when) * _DRIFT), now
        return lag - self._quickest
