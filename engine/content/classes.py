"""5e's classes, each as it stands at one level."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter

from engine.content import srd
from engine.content.fifth import Ability

MOST_LEVEL = 20


@dataclass(frozen=True)
class Arm:
    """A weapon, before its wielder's numbers are added."""

    name: str
    dice: str
    kind: str = ""
    ranged: bool = False
    finesse: bool = False
    monk: bool = False  # Martial Arts applies to it
    ability: Ability | None = None  # in place of the usual one
    proficient: bool = True
    attack_bonus: int = 0
    damage_bonus: int = 0
    magical: bool = False
    silver: bool = False
    more: tuple[str, ...] = ()  # damage such as `2d6 fire`


@dataclass(frozen=True)
class Suit:
    base: int
    most_dex: int | None = None  # 0 is heavy armour, which ignores a penalty too

    def ac(self, dex: int) -> int:
        if self.most_dex is None:
            return self.base + dex
        return self.base + (min(dex, self.most_dex) if self.most_dex else 0)


@dataclass(frozen=True)
class Usual:
    """What a player would choose. A character from a file has made their own choices."""

    priorities: tuple[Ability, ...]
    skills: tuple[str, ...]
    weapons: tuple[Arm, ...]
    improves_at: tuple[int, ...] = (4, 8, 12, 16, 19)
    boosts: dict[Ability, int] = field(default_factory=dict)  # these may pass 20
    expertise: int = 0  # in this many of `skills`
    dabbles: bool = False  # half the proficiency bonus in every other skill
    adds_to_saves: Ability | None = None
    armour: Suit | None = None
    shield: bool = False
    learns: str = ""  # such as `1 Light, Bless; 3 Aid`
    once_a_day: str = ""


@dataclass(frozen=True)
class Calling:
    name: str
    level: int
    hit_die: int = 8
    saves: tuple[Ability, ...] = ()
    unarmoured: Ability | None = None  # added to AC, with no armour
    martial_arts: str | None = None  # its die
    attacks_per_turn: int = 1
    casts_with: Ability | None = None
    slots_every: int = 1  # this many levels count as one of a wizard's
    prepares: bool = False  # it has only some of its spells ready
    applies: tuple[str, ...] = ()  # features that are part of its numbers, and no action
    pact: tuple[int, ...] = ()  # slots of its own, which a short rest refills
    # These still hold text to be filled in with a character's numbers.
    actions: tuple[dict[str, Any], ...] = ()
    traits: tuple[dict[str, Any], ...] = ()
    usual: Usual | None = None


@cache
def _data() -> Any:
    return srd.data("classes")


def titles() -> list[str]:
    return [each["name"] for each in _data()["classes"]]


@cache
def at_level(title: str, level: int) -> Calling:
    written = next(each for each in _data()["classes"] if each["name"] == title)
    return _reader().validate_python([_resolved(written, level) | {"level": level}])[0]


def slots(callings: list[Calling]) -> tuple[int, ...]:
    """Without a pact's. A lone class rounds its share up, and several round theirs down."""
    casters = [c for c in callings if c.casts_with and not c.pact and c.level >= c.slots_every]
    if len(casters) == 1:
        level = -(-casters[0].level // casters[0].slots_every)
    else:
        level = sum(each.level // each.slots_every for each in casters)
    return tuple(_data()["slots"][min(level, MOST_LEVEL) - 1]) if level else ()


@cache
def _reader() -> TypeAdapter[list[Calling]]:
    return TypeAdapter(list[Calling], config=ConfigDict(extra="forbid"))


def _resolved(written: Any, level: int) -> Any:
    if isinstance(written, list):
        due = (e for e in written if not isinstance(e, dict) or e.get("from", 1) <= level)
        return [_resolved(each, level) for each in due]
    if not isinstance(written, dict):
        return written
    if all(isinstance(key, int) for key in written):
        reached = max((key for key in written if key <= level), default=None)
        return _resolved(written.get(reached), level)
    values = {key: _resolved(value, level) for key, value in written.items() if key != "from"}
    return {key: value for key, value in values.items() if value is not None}
