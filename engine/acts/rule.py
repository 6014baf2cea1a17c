"""The rule for one kind of act: when it is legal, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, Literal, NamedTuple, TypeVar

from engine.acts.gate import Leeway
from engine.acts.kinds import Deed
from engine.content.effects import Effects
from engine.context import Stage
from engine.errors import AskFirst, RuleError
from engine.mechanics import hits
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table

A = TypeVar("A", bound=Deed)
Purpose = Literal["harm", "mend"]
HARM: frozenset[Purpose] = frozenset({"harm"})
MEND: frozenset[Purpose] = frozenset({"mend"})


class Aiming(NamedTuple):
    most: int = 0  # targets at once
    needed: bool = False  # otherwise it can be aimed at something off the table
    expected: bool = False  # leaving the target out is probably a slip
    friendly: bool = False


UNAIMED = Aiming()
AT_ONE = Aiming(1, needed=True, expected=True)


class Blurb(NamedTuple):
    """An act in a few plain words."""

    name: str
    rank: int | None = None
    cost: str = ""
    about: str = ""
    chance: float | None = None


class Appraisal(NamedTuple):
    """What an act is good for, judged from its user's own sheet and nobody's secrets."""

    harm: float = 0.0  # to be expected for each target, in Stamina
    mends: float = 0.0
    catches: int = 1  # how many a tactic aims it at
    spends: bool = False  # Luck, Stamina, a slot or a provision
    leaves: str = ""  # a condition, which is wasted on someone who has it
    between: bool = False  # it is done between turns, and not on their own
    damage_type: str = hits.UNTYPED  # where it has just one


class ActRule(ABC, Generic[A]):
    """Only `perform` may change the table, and it may count on the checks having passed."""

    serves: frozenset[Purpose] = HARM | MEND  # a tactic with another purpose passes it over
    lists_all = False  # the turn's menu holds even those that a tactic has no use for

    @abstractmethod
    def ideas(self, table: Table, who: Combatant) -> Iterable[A]:
        """What they might try, with no target chosen. `check` sifts these."""

    @abstractmethod
    def check(self, table: Table, act: A, leeway: Leeway) -> None:
        """Raise RuleError unless it is legal, its targets aside."""

    @abstractmethod
    def perform(self, table: Table, ctx: Stage, act: A) -> None: ...

    @abstractmethod
    def blurb(self, table: Table, act: A) -> Blurb: ...

    def aiming(self, table: Table, act: A) -> Aiming:
        return UNAIMED

    def check_target(self, table: Table, act: A, target: Combatant) -> None:
        """Raise RuleError unless it may be aimed at this one."""
        raise RuleError("That takes no target.")

    def manners(self, table: Table, act: A) -> Iterable[tuple[str, A]]:
        """Other ways to do the same, each with its label."""
        return ()

    def appraise(self, table: Table, act: A) -> Appraisal | None:
        """None for what a tactic has no use for."""
        return None

    def harm_through(self, table: Table, act: A, worth: Appraisal, held: list[Effects]) -> float:
        """What is left of its harm, for a target with these defences."""
        return worth.harm * hits.share(held, hits.plain(1, worth.damage_type))

    def prospects(self, table: Table, who: Combatant) -> Iterable[tuple[A, Appraisal]]:
        """The ideas that a tactic has a use for. A rule may find the same in one pass."""
        for act in self.ideas(table, who):
            if worth := self.appraise(table, act):
                yield act, worth

    def is_left_to_people(self, table: Table, act: A) -> bool:
        """Whether it is something of their own that standing orders never use."""
        return self.appraise(table, act) is None

    def warning(self, table: Table, act: A, leeway: Leeway) -> AskFirst | None:
        """It is legal, but a person should be asked first, and a tactic leaves it alone."""
        return None


def friendly_fire(table: Table, act: Deed, leeway: Leeway) -> AskFirst | None:
    """One slip in a menu could kill a friend."""
    who = table[act.who]
    for each in () if leeway.typed or who.side != "party" else act.targets:
        if not (target := table[each]).is_foe:
            side = "neither" if target.side == "neither" else names.possessive(who.name)
            return AskFirst("Attack anyway", "{} is on {} side.", target.name, side)
    return None
