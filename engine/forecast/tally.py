"""How some fights went. It holds only counts, so batches add up the same in any order."""

import math
from collections import Counter
from dataclasses import dataclass, field, fields

_Z_95 = 1.96


@dataclass
class Tally:
    runs: int = 0
    turns: int = 0
    wins: int = 0
    stalemates: int = 0
    deaths: int = 0  # fights in which a character died
    early_falls: int = 0  # and in which one fell before taking a turn
    falls: Counter[int] = field(default_factory=Counter)  # by the character's id
    rounds: Counter[int] = field(default_factory=Counter)  # of the fights that ended

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def share(self, count: int) -> float:
        return count / self.runs

    @property
    def mean_rounds(self) -> float | None:
        ended = self.rounds.total()
        return sum(n * count for n, count in self.rounds.items()) / ended if ended else None

    def rounds_within(self, share: float) -> int:
        """The fewest rounds in which this share of the ended fights did."""
        ordered = sorted(self.rounds.elements())
        return ordered[max(math.ceil(share * len(ordered)) - 1, 0)]

    @property
    def margin(self) -> float:
        """Of the chance of winning, at 95%. Wilson's interval holds near 0 and 1 too."""
        chance, slack = self.share(self.wins), _Z_95**2 / self.runs
        middle = (chance + slack / 2) / (1 + slack)
        half = math.sqrt(slack * (chance * (1 - chance) + slack / 4)) / (1 + slack)
        return abs(middle - chance) + half
