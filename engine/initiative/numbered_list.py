"""The bag without a bag: a numbered list, crossed off as numbers come up."""

from engine.events.turns import Order, OrderLine, Standing
from engine.initiative.bag import Bag
from engine.initiative.tokens import Holding
from engine.state.table import Table


class NumberedList(Bag):
    def shared(self, table: Table) -> bool:
        return False

    def which_token(self, table: Table, holding: Holding, index: int) -> int:
        return _open_lines(holding, set(table.fight.round.drawn))[index]

    def order(self, table: Table) -> Order:
        fight = table.fight
        crossed = set(fight.round.drawn)
        latest = fight.round.drawn[-1] if fight.turn and crossed else None
        places = [OrderLine(1, ("End of Round",), "coming")]
        for holding in self.holdings(table):
            assert holding.who
            still_open = _open_lines(holding, crossed)
            for line in range(holding.tokens):
                standing: Standing = "coming" if line in still_open else "done"
                if (holding.id, line) == latest:
                    standing = "now"
                places.append(OrderLine(len(places) + 1, (holding.who.name,), standing))
        return Order(tuple(places))


def _open_lines(holding: Holding, crossed: set[tuple[int, int]]) -> list[int]:
    lines = [line for line in range(holding.tokens) if (holding.id, line) not in crossed]
    return lines[: holding.left]
