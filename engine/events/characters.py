"""Sheets, and new characters. A secret is absent from a sheet, not flagged in it."""

from typing import NamedTuple

from engine.events.base import Brief, Event, Gauge, Person, event
from engine.events.conditions import Affliction
from engine.events.gear import Carried
from engine.events.health import Health
from engine.parsing.dice import Roll
from engine.state.combatant import Kind
from engine.state.facets import Burden
from engine.values import value


@value
class Question:
    """A background's choice, still to be made."""

    id: int
    text: str
    answers: tuple[str, ...]


class Left(NamedTuple):
    now: int
    most: int


@value
class Knack:
    """An action on a 5e sheet."""

    words: str
    is_attack: bool
    left: Left | None
    pool: str | None
    short_rest: bool


@value
class SpellRank:
    level: int
    slots: Left | None
    names: tuple[str, ...]


@value
class Statistics:
    """A 5e sheet."""

    level: int
    calling: str | None
    ac: int | None  # with whatever changes it just now
    attacks_per_turn: int
    abilities: tuple[tuple[str, int, int], ...]  # name, score, modifier
    saves: tuple[tuple[str, int], ...]
    skills: tuple[tuple[str, int], ...]
    counters: tuple[tuple[str, Left], ...]
    knacks: tuple[Knack, ...]
    spell_dc: int | None
    spell_attack: int | None
    spells: tuple[SpellRank, ...]


@value
class Stats:
    skill: int | None  # None, like Luck and Sanity, where the table does not use it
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
    # Most of the rest is only on a sheet that is looked up.
    carried: tuple[Carried, ...] = ()
    natural: tuple[Carried, ...] = ()
    ticks: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    background: str | None = None
    special: str | None = None
    questions: tuple[Question, ...] = ()
    ac: int | None = None
    attacks: tuple[str, ...] = ()
    mien: str | None = None
    applied: tuple[str, ...] = ()  # the specials that the bot applies
    fifth: Statistics | None = None
    purse: str = ""
    pocketed: tuple[int, ...] = ()  # the tags of the purse's stacks


@value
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
    ordered: bool = False
    uses_iv: bool = True
    veiled: bool = False  # by a secret test
    orders: str | None = None


@event
class Joined(Event):
    sheet: Sheet
    rolls: tuple[tuple[str, Roll], ...]
    plain: bool = True  # no background follows
    may_take_background: bool = False


@event
class Renewed(Event):
    """A character who was here already has a new sheet."""

    sheet: Sheet


@event
class FileRead(Event):
    tool: str
    left_out: tuple[str, ...]


@event
class BackgroundTaken(Event):
    sheet: Sheet
    roll: int | None
    story: str | None
    first_kit: bool  # the table may still like to choose its encumbrance


@event
class ChoiceMade(Event):
    sheet: Sheet
    answer: str


class NeedsHp(Brief, beat="needs_hp"): ...
