"""One shape for a monster's bite, a breath, a 5e spell and a class feature, and a sheet of them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field

from engine import limits
from engine.content.effects import NO_EFFECTS, DamageType, Effects
from engine.content.entries import Entry
from engine.content.fifth import Ability, ConditionNames
from engine.fields import Amount, Lasts, Modifier, Name, Stat, Text
from engine.parsing import names

Few = Annotated[int, Field(ge=0, le=limits.COMBATANTS)]
SpellLevel = Annotated[int, Field(ge=0, le=9)]
# `long` is too slow for a fight, and `free` can be used once on a turn at no cost.
Takes = Literal["action", "bonus", "reaction", "free", "legendary", "long"]


@dataclass(frozen=True)
class Save:
    ability: Ability
    dc: Stat | None = None  # None is the user's spell DC
    half: bool = False  # a success takes half the damage, and not none


@dataclass(frozen=True)
class Lasting:
    """A condition that an action leaves. It is named for the action unless it has a `name`."""

    conditions: ConditionNames = ()
    effects: Effects = NO_EFFECTS
    name: Name | None = None
    rule: Text | None = None  # whatever it does that the bot cannot apply
    lasts: Lasts | None = None  # None is as long as its spell, or else until it is ended
    on_users_turns: bool = False  # a duration in turns is counted on whoever left it
    repeat_save: bool = False  # at the end of each of the bearer's turns
    repeat_damage: Amount | None = None  # when that save fails
    escape_dc: Stat | None = None  # an action and a check end it. 0 is the user's spell DC
    save: Save | None = None  # is repeated so, where no first save was rolled or it was another


@dataclass(frozen=True)
class Rider:
    """What follows a hit or a failed save, perhaps with a save of its own."""

    save: Save | None = None
    damage: Amount | None = None
    inflicts: Lasting | None = None
    only_if: Text | None = None  # the bot cannot judge this, so it reminds and applies nothing


@dataclass(frozen=True)
class LifeDrain:
    """The target's maximum HP falls by the damage that they took."""

    damage_type: DamageType | None = None  # only this part counts, for `leeches` too
    save: Save | None = None
    lasts: Lasts = "long rest"


@dataclass(frozen=True)
class Growth:
    """What each slot level above the spell's own adds. For a cantrip: levels 5, 11 and 17."""

    damage: Amount | None = None
    heals: Amount | None = None  # to `heals`, `temporary` or `hp_pool`, and a flat one to `max_hp`
    targets: Few = 0
    strikes: Few = 0
    every: Annotated[int, Field(ge=1, le=9)] = 1  # levels


@dataclass(frozen=True)
class Magic:
    """What makes an action a spell."""

    level: SpellLevel
    concentration: bool = False
    lasts: Lasts | None = None
    ritual: bool = False
    classes: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    grows: Growth | None = None
    adds_modifier: bool = False  # the casting ability's, to its damage or else its healing
    # While it lasts the caster can do it again, without a slot, by spending this.
    again: Literal["action", "bonus", "free"] | None = None


@dataclass(frozen=True)
class Action(Entry):
    """With neither an attack roll nor a save, it lands by itself."""

    name: Name
    # How it lands
    to_hit: Modifier | None = None
    damage: Amount | None = None  # with its types, such as `2d6+3 slashing + d8 fire`
    spell_attack: bool = False  # by the user's spell attack bonus, in place of `to_hit`
    save: Save | None = None
    ranged: bool = False
    finesse: bool = False
    magical: bool = False
    silver: bool = False
    # On how many. An area takes all who are named, and `area` is how many it usually catches.
    reach: Literal["self", "friend", "foe"] = "foe"
    targets: Few = 1
    area: Few = 0
    strikes: Few = 1  # rays or darts, each landing by itself and shared among the targets
    # A Multiattack: for each way to make it, the names of its actions in order.
    sequences: Annotated[tuple[tuple[Name, ...], ...], Field(max_length=10)] = ()
    hp_pool: Amount | None = None  # it takes the weakest first, for as long as this covers their HP
    most_hp: Stat | None = None  # it does nothing to anyone who has more
    target_is: ConditionNames = ()  # the target must have one of these
    # What it does, besides `damage`
    half_on_miss: bool = False
    leeches: Literal["half", "all"] | None = None  # the user regains this much of the damage
    drains: LifeDrain | None = None
    heals: Amount | None = None
    heals_from_uses: bool = False  # as many HP as are needed, one for each use
    temporary: Amount | None = None
    inflicts: Lasting | None = None  # on a hit or a failed save. Boons are left this way too
    riders: Annotated[tuple[Rider, ...], Field(max_length=5)] = ()
    cures: ConditionNames = ()
    dispels: bool = False  # spells on the target of this level or lower
    stabilises: bool = False
    revives: bool = False  # the dead, with `heals` or else 1 HP
    kills: bool = False
    escapes: bool = False  # a check against whatever holds them
    surges: bool = False  # another action on this turn
    note: Text | None = None  # whatever else it does, in a few words
    # What it spends
    takes: Takes = "action"
    after_attack: bool = False  # only on a turn with an attack in it
    recharge: Annotated[int, Field(ge=2, le=6)] | None = None  # on this or more, on a d6
    uses: Stat = 0  # before a rest. 0 is no limit
    refills: Literal["short", "long"] = "long"
    pool: Name | None = None  # actions that name one share their uses or their recharge
    cost: Annotated[int, Field(ge=1, le=limits.STAT)] = 1  # in uses, or in legendary actions
    magic: Magic | None = None

    @property
    def tag(self) -> int:
        return names.tag(self.name)

    @property
    def counter(self) -> str:
        """The name under which its uses are spent."""
        return self.pool or self.name

    @property
    def rolls_to_hit(self) -> bool:
        return self.to_hit is not None or self.spell_attack

    @property
    def applies_itself(self) -> bool:
        """Otherwise it is only a reminder, which still spends what it costs."""
        return bool(
            (self.damage or self.heals or self.heals_from_uses or self.temporary)
            or (self.cures or self.dispels or self.stabilises or self.revives or self.escapes)
            or (self.sequences or self.kills or self.surges)
            or (self.inflicts and (self.inflicts.conditions or self.inflicts.effects != NO_EFFECTS))
            or any(not rider.only_if for rider in self.riders)
        )


@dataclass(frozen=True)
class Block:
    """A 5e character's or monster's statistics. Its defences and traits are in its `Effects`."""

    abilities: tuple[Stat, Stat, Stat, Stat, Stat, Stat] = (10, 10, 10, 10, 10, 10)
    level: Annotated[int, Field(ge=0, le=30)] = 0  # a character's, or a monster's as a caster
    calling: Name | None = None  # its class or classes, for the sheet
    hit_die: Annotated[int, Field(ge=0, le=20)] = 0  # its sides. There is one for each level
    # Whole bonuses. Any other is the ability's modifier.
    saves: dict[Ability, Modifier] = field(default_factory=dict)
    skills: Annotated[dict[Name, Modifier], Field(max_length=30)] = field(default_factory=dict)
    actions: Annotated[tuple[Action, ...], Field(max_length=limits.ACTIONS)] = ()
    attacks_per_turn: Annotated[int, Field(ge=1, le=10)] = 1
    legendary_actions: Annotated[int, Field(ge=0, le=10)] = 0
    spells: Annotated[tuple[Name, ...], Field(max_length=limits.SPELLS)] = ()  # built in, by name
    # Cast with no slot, this many times a day. 0 is at will.
    innate: Annotated[dict[Name, Stat], Field(max_length=limits.SPELLS)] = field(
        default_factory=dict
    )
    slots: Annotated[tuple[Few, ...], Field(max_length=9)] = ()  # from the 1st level up
    slots_refill: Literal["short", "long"] = "long"
    spell_dc: Stat | None = None
    spell_attack: Modifier | None = None
    spell_modifier: Modifier | None = None

    @cached_property
    def memo(self) -> dict[object, Any]:
        """For what is worked out from it again on every turn."""
        return {}

    def __deepcopy__(self, _: object) -> "Block":
        return self
