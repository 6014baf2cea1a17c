"""The kinds of entry in a pack. They are frozen, so a table can hold one as its own copy."""

from dataclasses import dataclass, field
from typing import Literal

from engine.content.effects import NO_EFFECTS, Effects
from engine.fields import Amount, Name, Stat, Text
from engine.parsing.items import Supply

UNARMED = "Unarmed"

DamageRow = tuple[Stat, Stat, Stat, Stat, Stat, Stat, Stat]


@dataclass(frozen=True, kw_only=True)
class Entry:
    # Menus and conditions remember this, so a pack can be reordered and its names reworded.
    id: str = field(default="", compare=False)
    roll: int | None = field(default=None, compare=False)  # its place in a random table


@dataclass(frozen=True)
class Weapon(Entry):
    name: Name
    damage: DamageRow  # on a roll of 1 to 7 or more
    pierces: bool = False  # ignores 1 armour
    ranged: bool = False
    beast: bool = False
    two_handed: bool = field(default=False, compare=False)
    ammo: Supply | None = field(default=None, compare=False)
    shots: Stat = field(default=1, compare=False)  # from one piece of its ammunition
    aliases: tuple[Name, ...] = field(default=(), compare=False)  # items that count as it

    def damage_on(self, roll: int, armour: int) -> int:
        protection = max(armour - self.pierces, 0)
        return self.damage[min(max(roll - protection, 1), 7) - 1]


@dataclass(frozen=True)
class Row(Entry):
    """A row of the madness table."""

    name: Name
    lasts: str | None  # a duration, "luck" for until a Luck test passes, or None for an instant
    story: str
    rule: Text
    effects: Effects = NO_EFFECTS
    on_six: Literal["permanent", "dies"] | None = None


@dataclass(frozen=True)
class Spell(Entry):
    name: Name


@dataclass(frozen=True)
class Feature(Entry):
    """A 5e feature that touches initiative."""

    name: Name
    holder: str = ""
    aliases: tuple[Name, ...] = ()
    gives: Literal["token", "first_round", "nothing"] = "token"


@dataclass(frozen=True)
class Contents(Entry):
    """What is in the box."""

    seen: str
    secret: str = ""  # for the GM; {} takes the roll of `dice`
    dice: Amount | None = None
    leaves: Name | None = None  # an item
