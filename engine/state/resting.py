"""A busy table between commands.

Its people and its ground are most of it, and most moves change few of them. They are kept as
moulds, in far less memory, and only those that have changed are written and proved again.
"""

from engine.content.items import Item
from engine.state import document
from engine.state.combatant import Combatant
from engine.state.document import Parts, Sealed
from engine.state.moulds import Mould
from engine.state.table import Table


class Resting:
    def __init__(self) -> None:
        self._rest: Table | None = None
        self._ground: list[Mould[Item]] = []
        self._roster: list[Mould[Combatant]] = []
        # The JSON itself is in the stored text, which each command reads anyway.
        self._lengths: list[tuple[int, int]] = []  # of each combatant's, with their id
        self._ground_length = self._tail_length = 0

    def wake(self) -> Table:
        table, self._rest = self._rest, None
        assert table is not None
        table.ground = [each.cast() for each in self._ground]
        table.combatants = [each.cast() for each in self._roster]
        return table

    def sealed(self, table: Table, before: str) -> Sealed:
        """As `document.sealed`. `before` is what this last sealed, if it has sealed anything."""
        rest, tail = document.rest_of(table), before[len(before) - self._tail_length :]
        unproved = rest
        if not (tail and self._roster == table.combatants and self._ground == table.ground):
            whole, fresh = self._rewritten(table, rest, tail)
            if not before.endswith(tail := whole.tail()):
                unproved = fresh.joined()
        text = rest.removesuffix("}") + tail
        document.prove(text, before, unproved)
        self._tail_length = len(tail)
        self._rest = table.model_copy(update={"ground": [], "combatants": []})
        return Sealed(text, frozenset())

    def _rewritten(self, table: Table, rest: str, tail: str) -> tuple[Parts, Parts]:
        """The whole document, and the same with only what has changed."""
        at = len(document.BEFORE_GROUND)
        ground, fresh_ground = tail[at : at + self._ground_length], "[]"
        at += self._ground_length + len(document.BEFORE_ROSTER)
        earlier = {}
        for mould, (key, length) in zip(self._roster, self._lengths, strict=True):
            earlier[key], at = (mould, tail[at : at + length]), at + length + 1
        if not (tail and self._ground == table.ground):
            self._ground = [Mould(item) for item in table.ground]
            ground = fresh_ground = document.json_of(table.ground)
        self._roster, roster, fresh = [], [], []
        for who in table.combatants:
            kept = earlier.get(who.id)
            if not (kept and kept[0] == who):
                kept = Mould(who), document.json_of(who)
                fresh.append(kept[1])
            self._roster.append(kept[0])
            roster.append(kept[1])
        self._ground_length = len(ground)
        self._lengths = [(w.id, len(it)) for w, it in zip(table.combatants, roster, strict=True)]
        return Parts(rest, ground, roster), Parts(rest, fresh_ground, fresh)
