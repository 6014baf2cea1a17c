"""Rolling on a random table, and then whatever its row holds."""

import re
from collections.abc import Iterable

from engine import limits
from engine.content.entries import RandomTable
from engine.errors import RuleError
from engine.parsing import dice, names, results
from engine.parsing.dice import Rng, Roll

_ROLLABLE = re.compile(f"{results.LINK.pattern}|{results.DICE.pattern}", re.IGNORECASE)


class Reading:
    """One result. Whatever lies past a limit stays as it was written."""

    def __init__(self, rng: Rng, tables: Iterable[RandomTable]) -> None:
        self.rolls: list[Roll] = []  # of the dice in its text
        self.missing: list[str] = []
        self.cut_short = False
        self._rng = rng
        self._tables = list(tables)
        self._tables_left = limits.RANDOM_TABLES

    def text_at(self, table: RandomTable, face: int, depth: int = 1) -> str:
        """Rows that overlap all apply, which is how Foundry gives several things at once."""
        self._tables_left -= 1
        rows = "; ".join(row.text for row in table.rows if row.low <= face <= row.high)
        return _ROLLABLE.sub(
            lambda found: self._linked(found[1], depth) if found[1] else self._rolled(found[0]),
            names.shortened(rows, limits.RANDOM_TEXT),
        )

    def _linked(self, link: str, depth: int) -> str:
        if depth >= limits.RANDOM_DEPTH or self._tables_left <= 0:
            self.cut_short = True
            return link
        if table := self._called(link):
            return (
                self.text_at(table, dice.roll(table.die, self._rng).total, depth + 1) or "nothing"
            )
        self._tables_left -= 1
        self.missing.append(names.shortened(link, limits.NAME))
        return link

    def _called(self, link: str) -> RandomTable | None:
        meant = (
            table
            for key in results.link_keys(link)
            for by in ("name", "id")
            for table in self._tables
            if key and results.link_key(getattr(table, by)) == key
        )
        return next(meant, None)

    def _rolled(self, written: str) -> str:
        if len(self.rolls) >= limits.RANDOM_DICE:
            self.cut_short = True
            return written
        try:
            self.rolls.append(dice.roll(written.replace(",", ""), self._rng))
        except RuleError:  # such as `500d6`
            return written
        return str(self.rolls[-1].total)
