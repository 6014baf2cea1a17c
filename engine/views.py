"""What one viewer may see of a combatant. A secret is absent from a view, not flagged in it."""

from dataclasses import dataclass
from typing import Literal

from engine.parsing.durations import Until
from engine.state.combatant import Burden, Combatant, Condition, Kind, Pool
from engine.state.table import Box, Horror, LuckReason, LuckTest, Table

Shape = Literal["unhurt", "hurt", "badly hurt", "down", "dying", "dead", "routed"]
Gauge = tuple[int, int]


@dataclass(frozen=True)
class Person:
    """Enough to name someone, ping their player and put them on a button."""

    id: int
    name: str
    owner: int | None
    colour: int | None  # None for the enemies' colour


@dataclass(frozen=True)
class Health:
    shape: Shape
    stamina: Gauge | None
    tally: int
    heads: Gauge | None


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Stats:
    skill: int
    initiative: int
    luck: Gauge | None
    sanity: Gauge | None
    armour: int
    shield: bool
    weapon: str
    skills: tuple[tuple[str, int], ...]
    features: tuple[str, ...]
    teeth_lost: int
    slots: int
    load: int
    strain: int
    items: tuple[tuple[str, int, bool], ...]  # label, slots, Fast


@dataclass(frozen=True)
class Sheet:
    who: Person
    kind: Kind
    group: str | None
    health: Health
    conditions: tuple[Affliction, ...]
    iv: int
    burden: Burden
    stats: Stats | None
    ranger: str | None
    aiming: bool
    hidden: bool
    away: bool


@dataclass(frozen=True)
class Call:
    """A horror, and who has still to roll for it."""

    id: int
    name: str | None
    drain: str
    waiting: tuple[Person, ...]


@dataclass(frozen=True)
class Prompt:
    """A waiting Luck test."""

    id: int
    who: Person
    reason: LuckReason
    hopeless: bool
    this_turn: bool


@dataclass(frozen=True)
class Unsprung:
    """A box with a surprise still in it. For the GM alone."""

    id: int
    row: int
    openers: tuple[Person, ...]  # set when the GM has still to say who opened it


def person(who: Combatant) -> Person:
    return Person(who.id, who.name, who.owner, None if who.is_foe else who.colour)


def gauge(pool: Pool | None) -> Gauge | None:
    return (pool.now, pool.max) if pool else None


def shape(table: Table, who: Combatant) -> Shape:
    if not who.standing:
        if who.is_foe:
            return "routed" if who.mob and who.heads_left and not who.dead else "down"
        if who.dead:
            return "dead"
        return "dying" if table.game == "troika" else "down"
    if who.stamina is None:
        return "hurt" if who.tally else "unhurt"
    if who.stamina.now >= who.stamina.max:
        return "unhurt"
    return "hurt" if 2 * who.stamina.now > who.stamina.max else "badly hurt"


def health(table: Table, who: Combatant, *, gm: bool = False) -> Health:
    return Health(
        shape(table, who),
        gauge(who.stamina) if gm or not who.is_foe else None,
        who.tally,
        (who.heads_left, who.mob.heads) if who.mob else None,
    )


def counted_on(table: Table, bearer: Combatant, condition: Condition) -> Combatant:
    """Whose turns count. A caster who takes no more turns would make it endless."""
    caster = table.get(condition.whose) if condition.whose else None
    return caster if caster and caster.fights else bearer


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
    )


def sheet(table: Table, who: Combatant, *, gm: bool = False) -> Sheet:
    ranger = table.get(who.bond.ranger) if who.bond else None
    return Sheet(
        person(who),
        who.kind,
        who.group,
        health(table, who, gm=gm),
        tuple(affliction(table, who, condition) for condition in who.conditions),
        who.iv,
        who.burden(),
        _stats(who) if gm or not who.is_foe else None,
        ranger.name if ranger and not ranger.hidden else None,
        who.aiming,
        who.hidden,
        who.away,
    )


def _stats(who: Combatant) -> Stats:
    return Stats(
        who.current_skill,
        who.initiative,
        gauge(who.luck),
        gauge(who.sanity),
        who.armour,
        who.shield,
        who.weapon,
        tuple(sorted(who.skills.items())),
        tuple(who.features),
        who.teeth_lost,
        who.slots,
        who.load,
        who.strain,
        tuple((item.label, item.slots, item.fast) for item in who.items),
    )


def luck_score(who: Combatant) -> int:
    """Anyone without Luck tests Skill instead."""
    return who.luck.now if who.luck else who.current_skill


def prompt(table: Table, test: LuckTest) -> Prompt:
    who = table[test.who]
    hopeless = not who.is_foe and luck_score(who) + who.modifier < 2
    return Prompt(test.id, person(who), test.reason, hopeless, test.this_turn)


def call(table: Table, horror: Horror) -> Call:
    waiting = (who for who in table.combatants if who.id in horror.waiting)
    return Call(horror.id, horror.name, horror.drain, tuple(map(person, waiting)))


def unsprung(table: Table, box: Box) -> Unsprung:
    return Unsprung(box.id, box.row, () if box.opener else tuple(map(person, table.party)))
