"""What the turn cycle asks of an initiative method."""

from abc import ABC, abstractmethod
from enum import Enum
from fractions import Fraction

from engine.context import Stage
from engine.events.base import Brief
from engine.events.turns import Arrival, Delayed, Order
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.values import value


class Halt(Enum):
    END_OF_ROUND = "end"
    WAIT = "wait"  # for declarations


@value
class Up:
    """Who comes up next."""

    actors: list[Combatant]
    shared: bool = False  # an enemy token, which any one of `actors` may use
    idle: bool = False  # counts as their turn, but they have no action


class Method(ABC):
    has_tokens = False
    declares = False
    tells_delay: type[Brief] = Delayed

    @abstractmethod
    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        """Move to whoever is next, and record it in the round."""

    @abstractmethod
    def admit(self, table: Table, ctx: Stage, who: Combatant) -> Arrival:
        """Take in a newcomer, and say when they can act."""

    @abstractmethod
    def order(self, table: Table) -> Order:
        """The round so far, as everyone may see it."""

    @abstractmethod
    def chances(self, table: Table, among: list[Combatant]) -> list[list[Fraction]]:
        """For each, the chance of 0, 1, 2… turns in a whole round like this one."""

    @abstractmethod
    def chance_to_come(self, table: Table, who: Combatant) -> Fraction:
        """The chance of a further turn before this round ends."""

    def can_delay(self, table: Table) -> bool:
        """Whether the turn that is open could come later instead."""
        return False

    def put_back(self, table: Table) -> None:
        """Have the open turn come again later."""
        return

    def awaited(self, table: Table) -> Combatant | None:
        """Who must declare before play goes on."""
        return None

    def upcoming(self, table: Table) -> list[Combatant]:
        """Those still to act, where their order can change."""
        return []
