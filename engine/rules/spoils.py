"""Searching the fallen, and sharing what they had."""

from engine import limits
from engine.content.currency import written
from engine.context import Context
from engine.errors import RuleError
from engine.events.spoils import Searched
from engine.gear import carrying, piles, purses
from engine.mechanics import access
from engine.rules import money
from engine.state.table import Table


def search(table: Table, ctx: Context) -> None:
    access.require_seat(table, ctx)
    if not table.spoils:
        raise RuleError("There is nothing more to find. **Pick up** is on your `/sheet`.")
    room = limits.GROUND - len(table.ground)
    if room <= 0:
        raise RuleError(
            "The ground is full. Pick things up, or have the GM clear it with "
            "`/inventory discard ground:True`."
        )
    found, table.spoils = table.spoils[:room], table.spoils[room:]
    table.ground = piles.joined(table.ground, found)
    coins = purses.money_among(table.rules.currency, found)
    cash = written(purses.counted(table.rules.currency, coins))
    ctx.tell(Searched(cash, carrying.labels(piles.without(found, coins)), bool(table.spoils)))


def share(table: Table, ctx: Context) -> None:
    """Anyone who could pick the money up may share it instead."""
    access.require_seat(table, ctx)
    coins = purses.money_among(table.rules.currency, table.ground)
    cash = purses.counted(table.rules.currency, coins)
    if not cash:
        raise RuleError("There is no money on the ground now.")
    if not table.party:
        raise RuleError("There is no character here to take a share.")
    table.ground = piles.without(table.ground, coins)
    money.divide(table, ctx, cash, table.party)
