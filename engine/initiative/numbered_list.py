"""The bag without a bag: a numbered list, crossed off as numbers come up."""

from collections import Counter

from engine.context import Stage
from engine.events.turns import Order, OrderLine, Standing
from engine.initiative.bag import Bag
from engine.initiative.method import Halt, Up
from engine.initiative.tokens import Holding
from engine.state.table import Table


class NumberedList(Bag):
    def shared(self, table: Table) -> bool:
        return False

    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        table.fight.round.lines = _blocks(table, self.holdings(table))
        return super().step(table, ctx)

    def which_token(self, table: Table, holding: Holding, index: int) -> int:
        return _open_lines(holding, set(table.fight.round.drawn))[index]

    def order(self, table: Table) -> Order:
        fight, held = table.fight, self.holdings(table)
        crossed = set(fight.round.drawn)
        latest = fight.round.drawn[-1] if fight.turn and crossed else None
        still_open = {holding.id: _open_lines(holding, crossed) for holding in held}
        called = {who.id: who.name for who in table.combatants if not who.hidden}
        places = [OrderLine(1, ("End of Round",), "coming")]
        numbered: Counter[int] = Counter()
        for holder, count in _blocks(table, held):
            for line in range(numbered[holder], numbered[holder] + count):
                standing: Standing = "coming" if line in still_open.get(holder, ()) else "done"
                if (holder, line) == latest:
                    standing = "now"
                places.append(OrderLine(len(places) + 1, (called.get(holder, "Gone"),), standing))
            numbered[holder] += count
        return Order(tuple(places))


def _open_lines(holding: Holding, crossed: set[tuple[int, int]]) -> list[int]:
    lines = [line for line in range(holding.tokens) if (holding.id, line) not in crossed]
    return lines[: holding.left]


def _blocks(table: Table, held: list[Holding]) -> list[tuple[int, int]]:
    """Who has the next few numbers. The fallen keep theirs, and newcomers go at the end."""
    blocks = table.fight.round.lines
    numbered: Counter[int] = Counter()
    for holder, count in blocks:
        numbered[holder] += count
    more = ((holding.id, holding.tokens - numbered[holding.id]) for holding in held)
    return blocks + [(holder, count) for holder, count in more if count > 0]
