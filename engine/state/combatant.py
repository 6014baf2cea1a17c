"""A combatant, with what it carries and suffers."""

from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.content.effects import NO_EFFECTS, Effects, Origin
from engine.content.entries import Spell
from engine.content.items import Item as Item
from engine.content.templates import Choice
from engine.fields import Armour, Count, Id, Model, Name, Prose, Score, Stat, Text, UserId
from engine.parsing.durations import Edge, Until

Kind = Literal["character", "henchman", "enemy", "mob", "companion"]
Burden = Literal["unburdened", "encumbered", "immobilised"]

BASE_SLOTS = 10
FAST_SLOTS = 3
OVERLOAD_TO_IMMOBILISE = 6
TROIKA_SLOTS = 12
OVERLOAD_PENALTY = -4
COLOURS = 21
DECIDING_SAVES = 3


class Pool(Model):
    """Stamina, Luck or Sanity."""

    now: Score
    max: Score


class Condition(Model):
    """Anything that lasts. It holds its own copy of what it does, so it needs no pack."""

    id: Id
    name: Name
    until: Until
    left: Count = 0  # turns, rounds or seconds
    source: Origin = "gm"
    entry: Name | None = None  # its id in the pack that it came from
    row: int | None = None  # a madness's d66
    rule: Text | None = None
    effects: Effects = NO_EFFECTS
    whose: Id | None = None  # the turns are counted on this combatant, not the bearer
    modifier: Score = 0
    skill: Stat = 0
    damage: Text | None = None  # dice, at each End of Round
    loses_turns: bool = False
    owes_turn: bool = False  # cannot end before one turn is lost
    age: Count = 0  # seconds, for daily losses
    called: bool = False  # its once-a-session test is spent
    mastered: bool = False  # outside an encounter, a passed test allows one action
    flight: Literal["undecided", "window", "wall"] | None = None
    cost: Count = 0  # of the spell, and
    potency: Score = 0  # its caster's total, both for Undo
    failures: Stat = 0  # rounds of drowning so far
    veiled: bool = False  # it came of a secret test
    chosen: bool = False  # its bearer's player put it there, and may end it
    edge: Edge | None = None  # where in a turn it ends, if not at the end of a later one


class Mob(Model):
    heads: Annotated[int, Field(ge=2, le=limits.STAT)]
    each: Annotated[int, Field(ge=1, le=limits.STAT)]  # one monster's Stamina
    morale: bool = False


class Saves(Model):
    """A downed character's death saves."""

    passed: Annotated[int, Field(ge=0, le=DECIDING_SAVES)] = 0
    failed: Annotated[int, Field(ge=0, le=DECIDING_SAVES)] = 0
    round: tuple[Count, Count] = (0, 0)  # the encounter and round of the last

    @property
    def stable(self) -> bool:
        return self.passed == DECIDING_SAVES


class SecretTest(Model):
    about: Text
    passed: bool
    loss: Count
    madness: Name | None = None


class Veil(Model):
    """What secret Sanity tests have done to someone, which the other players may not know."""

    tests: list[SecretTest] = Field(default_factory=list, max_length=limits.SECRET_TESTS)
    owner_knows: bool = False  # not so if the GM rolled for them
    luck_spent: Count = 0
    spells: list[Name] = Field(default_factory=list, max_length=limits.SKILLS)


class Bond(Model):
    ranger: Id
    own_token: bool = False


class Combatant(Model):
    id: Id
    name: Name
    kind: Kind
    owner: UserId | None = None
    group: Name | None = None
    colour: Annotated[int, Field(ge=0, lt=COLOURS)] = 0
    initiative: Annotated[int, Field(ge=0, le=limits.INITIATIVE)] = 2
    skill: Stat = 5
    stamina: Pool | None = None
    tally: Count = 0  # damage taken by someone without Stamina
    luck: Pool | None = None
    sanity: Pool | None = None
    armour: Armour = 0
    shield: bool = False
    weapon: Name = "Unarmed"
    skills: dict[Name, Stat] = Field(default_factory=dict)
    features: list[Name] = Field(default_factory=list)
    conditions: list[Condition] = Field(default_factory=list, max_length=limits.ALL_CONDITIONS)
    items: list[Item] = Field(default_factory=list, max_length=limits.ITEMS)
    slots: Stat = BASE_SLOTS
    load: Stat = 0  # an enemy's filled slots
    strain: Count = 0
    teeth_lost: Stat = 0
    mob: Mob | None = None
    bond: Bond | None = None
    hidden: bool = False
    away: bool = False
    dead: bool = False
    aiming: bool = False
    # What arms them without being carried: claws, hide, an enemy's stats.
    natural: list[Item] = Field(default_factory=list, max_length=limits.ITEMS)
    parted: list[Name] = Field(default_factory=list, max_length=limits.ITEMS)  # weapons once held
    loaded: dict[Name, Stat] = Field(default_factory=dict)  # shots left in each weapon's core
    meals: tuple[Count, Count] = (0, 0)  # a game day, and the provisions eaten on it
    ordered: bool = False  # carries by Troika!'s encumbrance
    background: Name | None = None
    special: Prose | None = None
    traits: Effects = NO_EFFECTS
    choices: dict[Id, Choice] = Field(
        default_factory=dict, max_length=limits.CHOICES
    )  # yet to make
    grimoire: list[Spell] = Field(default_factory=list)  # their spells that are not built in
    mundane: list[Name] = Field(default_factory=list)  # skills that only share a spell's name
    ticks: dict[Name, Count] = Field(default_factory=dict)  # with the game session of each
    rested: bool = False  # since the last tick
    temporary: Stat = 0  # HP that go first
    ac: Stat | None = None
    attacks: list[Text] = Field(default_factory=list, max_length=limits.ATTACKS)
    saves: Saves | None = None
    mien: Text | None = None
    veil: Veil | None = None
    orders: Text | None = None
    deputy: UserId | None = None
    engaged: Id | None = None  # whom they last fought hand to hand, this scene

    @property
    def is_foe(self) -> bool:
        return self.kind in ("enemy", "mob")

    @property
    def present(self) -> bool:
        return not (self.hidden or self.away)

    @property
    def standing(self) -> bool:
        return not self.dead and (self.stamina is None or self.stamina.now > 0)

    @property
    def fights(self) -> bool:
        # Spelt out, because a draw asks this of everyone several times.
        if self.hidden or self.away or self.dead or not self.initiative:
            return False
        if self.stamina is None or self.stamina.now > 0:
            return True
        return self.saves is not None and not self.saves.stable

    @property
    def modifier(self) -> int:
        overloaded = self.ordered and self.filled > self.capacity
        return sum(c.modifier for c in self.conditions) + (OVERLOAD_PENALTY if overloaded else 0)

    @property
    def current_skill(self) -> int:
        return self.skill + sum(condition.skill for condition in self.conditions)

    @property
    def incapacity(self) -> Condition | None:
        """The condition that costs them their turns, if any."""
        for condition in self.conditions:
            if condition.loses_turns:
                return condition
        return None

    @property
    def shown_conditions(self) -> list[Condition]:
        return [condition for condition in self.conditions if not condition.veiled]

    @property
    def shown_luck(self) -> Pool | None:
        if self.luck is None or self.veil is None:
            return self.luck
        return Pool(now=min(self.luck.now + self.veil.luck_spent, self.luck.max), max=self.luck.max)

    @property
    def guarded(self) -> bool:
        """Whether what they add to a roll is a secret."""
        return self.is_foe or self.veil is not None

    @property
    def prone(self) -> bool:
        return any(condition.effects.prone for condition in self.conditions)

    @property
    def filled(self) -> int:
        return self.load + self.strain + sum(item.size(self.ordered) for item in self.items)

    @property
    def capacity(self) -> int:
        return self.slots + max((item.room for item in self.items), default=0)

    @property
    def gear(self) -> list[Item]:
        return self.items + self.natural

    @property
    def wielded(self) -> Item | None:
        return next((item for item in self.gear if item.equipped and item.wieldable), None)

    @property
    def iv(self) -> int:
        return BASE_SLOTS - self.filled

    @property
    def heads_left(self) -> int:
        if self.mob is None or self.stamina is None:
            return 1
        fallen = (self.stamina.max - max(self.stamina.now, 0)) // self.mob.each
        return max(self.mob.heads - fallen, 0)

    def burden(self, extra: int = 0) -> Burden:
        over = self.filled + extra - self.capacity
        if over >= OVERLOAD_TO_IMMOBILISE:
            return "immobilised"
        return "encumbered" if over > 0 else "unburdened"


def luck_score(who: Combatant) -> int:
    """Anyone without Luck tests Skill instead."""
    return who.luck.now if who.luck else who.current_skill
