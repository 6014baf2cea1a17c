"""Conditions beginning and ending."""

from engine.content.effects import NO_EFFECTS, Effects, Origin
from engine.events.base import Event, Person, event
from engine.parsing.dice import Roll
from engine.parsing.durations import Edge, Until
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table, counted_on
from engine.values import value


@value
class Affliction:
    id: int
    name: str
    row: int | None
    until: Until
    left: int
    whose: str | None
    modifier: int
    skill: int
    damage: str | None
    loses_turns: bool
    owes_turn: bool
    flight: str | None
    source: Origin = "gm"
    rule: str | None = None
    effects: Effects = NO_EFFECTS
    edge: Edge | None = None


def affliction(table: Table, bearer: Combatant, condition: Condition) -> Affliction:
    counter = counted_on(table, bearer, condition)
    return Affliction(
        condition.id,
        condition.name,
        condition.row,
        condition.until,
        condition.left,
        None if counter is bearer else counter.name,
        condition.modifier,
        condition.skill,
        condition.damage,
        condition.loses_turns,
        condition.owes_turn,
        condition.flight,
        condition.source,
        condition.rule,
        condition.effects,
        condition.edge,
    )


@event
class Afflicted(Event):
    who: Person
    condition: Affliction
    roll: Roll | None
    already: bool


@event
class Recovered(Event):
    name: str
    condition: str
