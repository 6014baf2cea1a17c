"""The kinds of entry in a pack. They are frozen, so a table can hold one as its own copy."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.content.effects import NO_EFFECTS, Consequence, DamageRow, Effects, Origin
from engine.fields import Amount, DiceText, DrainText, Lasts, MusterText, Name, Stat, Text
from engine.parsing import names
from engine.parsing.items import Supply

UNARMED = "Unarmed"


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
    silver: bool = False
    grapples: bool = False  # a win knocks down, in place of its damage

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

    @property
    def consequence(self) -> Consequence:
        return Consequence(
            self.name, self.rule, self.lasts, self.effects, "madness", self.id, self.roll
        )


@dataclass(frozen=True)
class Spell(Entry):
    """A spell, or a row of the Oops! table."""

    name: Name
    cost: Stat = 1
    # Whom it lands on. A `friend` is the caster unless another is named. With nobody named, the GM
    # picks the `many`; and in a mishap, the `one` is a random bystander.
    reach: Literal["caster", "friend", "one", "many"] = "caster"
    resist: bool = False
    lasts: Lasts | None = None
    rule: Text | None = None
    effects: Effects = NO_EFFECTS
    per_target: bool = False  # its cost
    rite: Literal["exchange", "exorcism", "raising", "undoing"] | None = None
    further: dict[Name, Name] = field(default_factory=dict)  # the weapon it strikes as, by distance
    borne: Text | None = None  # what it does to its bearer, if `rule` speaks to the caster

    @property
    def tag(self) -> int:
        return names.tag(self.name)

    def consequence(self, source: Origin = "spell") -> Consequence:
        return Consequence(
            self.name,
            self.borne or self.rule,
            self.lasts,
            self.effects,
            source,
            self.id or None,
            resist=self.resist,
        )


@dataclass(frozen=True)
class Power:
    """A monster's special that the bot applies: an action, or a rider on the wounds it deals."""

    name: Name
    when: Literal["action", "wound", "second_wound", "unwary"] = "action"
    reach: Literal["one", "many"] = "one"
    resist: bool = False
    softened: Stat = 0  # what a Luck test takes off the damage roll
    lasts: Lasts | None = None
    rule: Text | None = None
    effects: Effects = NO_EFFECTS
    once_a_round: bool = False
    attacks_again: bool = False

    @property
    def tag(self) -> int:
        return names.tag(self.name)

    @property
    def consequence(self) -> Consequence:
        return Consequence(
            self.name, self.rule, self.lasts, self.effects, entry=self.name, resist=self.resist
        )


Powers = Annotated[tuple[Power, ...], Field(max_length=limits.ATTACKS)]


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


@dataclass(frozen=True)
class SavedHorror(Entry):
    """A horror in a library: its name, and the Sanity drain that seeing it causes."""

    name: Name
    drain: DrainText


@dataclass(frozen=True)
class Prepared(Entry):
    """An encounter that is kept for later."""

    name: Name
    monsters: Annotated[tuple[MusterText, ...], Field(min_length=1, max_length=limits.MUSTERS)]


@dataclass(frozen=True)
class Result:
    """A row of a random table. Its text may hold dice and `[[Another table]]`."""

    low: Stat
    high: Stat
    text: Annotated[str, Field(min_length=1, max_length=limits.RANDOM_TEXT)]


@dataclass(frozen=True)
class RandomTable(Entry):
    name: Name
    die: DiceText
    rows: Annotated[tuple[Result, ...], Field(min_length=1, max_length=limits.RANDOM_ROWS)]


@dataclass(frozen=True)
class Skill(Entry):
    """A skill that a rule calls for. The rule knows it by its id, whatever it is called."""

    name: Name
