"""The turn cycle, and one file for each initiative method."""

from engine.initiative.bag import Bag
from engine.initiative.clockwork import Clockwork
from engine.initiative.divining import Divining
from engine.initiative.inventory import ByInventory
from engine.initiative.method import Method
from engine.initiative.numbered_list import NumberedList
from engine.initiative.pool import DicePool
from engine.state.encounter import MethodName
from engine.state.table import Table

METHODS: dict[MethodName, Method] = {
    "bag": Bag(),
    "list": NumberedList(),
    "divining": Divining(),
    "pool": DicePool(),
    "inventory": ByInventory(),
    "clockwork": Clockwork(),
}


def method_of(table: Table) -> Method:
    return METHODS[table.fight.method]
