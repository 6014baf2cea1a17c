"""Wounds, healing and death."""

from typing import Literal, NamedTuple

from engine.events.base import Brief, Event, Gauge, Outward, Person, event, gauge
from engine.parsing.dice import Roll
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.values import value

Shape = Literal["unhurt", "hurt", "badly hurt", "down", "dying", "dead", "routed"]


@value
class Health:
    shape: Shape
    stamina: Gauge | None
    tally: int
    heads: Gauge | None
    temporary: int = 0
    saves: tuple[int, int] | None = None  # death saves passed and failed


class Defence(NamedTuple):
    how: Literal["immune", "resists", "vulnerable"]
    against: str


def shape(table: Table, who: Combatant) -> Shape:
    if not who.standing:
        if who.is_foe:
            return "routed" if who.mob and who.heads_left and not who.dead else "down"
        if who.dead:
            return "dead"
        return table.rules.at_zero
    if who.felled:
        return "down"
    if who.stamina is None:
        return "hurt" if who.tally else "unhurt"
    if who.stamina.now >= who.stamina.max:
        return "unhurt"
    return "hurt" if 2 * who.stamina.now > who.stamina.max else "badly hurt"


def health_of(table: Table, who: Combatant, *, gm: bool = False) -> Health:
    return Health(
        shape(table, who),
        gauge(who.stamina) if gm or not who.is_foe else None,
        who.tally,
        (who.heads_left, who.mob.heads) if who.mob else None,
        who.temporary if gm or not who.is_foe else 0,
        (who.saves.passed, who.saves.failed) if who.saves and not who.dead else None,
    )


@event
class Damaged(Outward, Event):
    name: str
    amount: int
    health: Health
    roll: Roll | None = None
    cause: str | None = None
    felled: int = 0
    area: int = 1
    who: int | None = None
    halved: bool = False
    of_a_foe: bool = False
    defences: tuple[Defence, ...] = ()  # `amount` is what they left


@event
class Bolstered(Event):
    name: str
    roll: Roll
    health: Health


@event
class Healed(Event):
    name: str
    amount: int
    health: Health
    roll: Roll


@event
class Died(Outward, Event):
    who: Person
    is_character: bool
    final: bool = False  # no Luck test can help
    vanished: bool = False


@event
class Struck(Event):
    name: str
    die: int
    bonus: int
    armour: int | None  # an enemy's is secret
    doubled: bool
    amount: int | None = None  # before any doubling


class Unharmed(Outward, Brief): ...


class DecoyHit(Brief): ...


class MoraleDue(Brief, beat="morale"): ...


@event
class Paid(Event):
    name: str
    amount: int
    health: Health
    who: int


@event
class StillDying(Event):
    name: str
    who: int
