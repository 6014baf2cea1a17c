"""A combatant's fields, grouped by concern. They are stored side by side, in one object."""

from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.content.actions import Block
from engine.content.effects import NO_EFFECTS, Effects
from engine.content.entries import Powers, Spell
from engine.content.items import Item
from engine.content.templates import Choice, Template
from engine.fields import Armour, Count, Id, Model, Modifier, Name, Score, Stat, Text, UserId
from engine.state.condition import Condition
from engine.state.orders import Plan, Tactic

Burden = Literal["unburdened", "encumbered", "immobilised"]
BASE_SLOTS = 10
FAST_SLOTS = 3
OVERLOAD_TO_IMMOBILISE = 6
TROIKA_SLOTS = 12
OVERLOAD_PENALTY = -4
DECIDING_SAVES = 3
MOST_WOUNDED = 100
FELLED = "felled"  # the entry of its condition


class Pool(Model):
    """Stamina, Luck or Sanity."""

    now: Score
    max: Score


class Mob(Model):
    heads: Annotated[int, Field(ge=2, le=limits.STAT)]
    each: Annotated[int, Field(ge=1, le=limits.STAT)]  # one monster's Stamina
    morale: bool = False


class Saves(Model):
    """A downed character's death saves."""

    passed: Annotated[int, Field(ge=0, le=DECIDING_SAVES)] = 0
    failed: Annotated[int, Field(ge=0, le=DECIDING_SAVES)] = 0
    round: tuple[Count, Count] = (0, 0)  # the encounter and round of the last
    wakes_at: Count | None = None  # by the game's clock, once they are stable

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
    sanity_before: Pool | None = None  # as it was when last in the open
    luck_spent: Count = 0
    spells: list[Name] = Field(default_factory=list, max_length=limits.SKILLS)


class Bond(Model):
    ranger: Id
    own_token: bool = False


class Body(Model):
    """Wounds, and whatever else they suffer."""

    stamina: Pool | None = None
    tally: Count = 0  # damage taken by someone without Stamina
    temporary: Stat = 0  # HP that go first
    dead: bool = False
    conditions: list[Condition] = Field(default_factory=list, max_length=limits.ALL_CONDITIONS)
    traits: Effects = NO_EFFECTS  # what they were born with
    seen_defences: Effects = NO_EFFECTS  # those of their traits that the table has seen work
    powers: Powers = ()
    powers_spent: list[Name] = Field(default_factory=list, max_length=limits.ATTACKS)  # this round
    wounded: list[Id] = Field(default_factory=list, max_length=MOST_WOUNDED)  # by them, this round
    tended_by: list[Id] = Field(default_factory=list, max_length=limits.COMBATANTS)  # while dying
    # Its own copy of what a condition of theirs will summon, since a draw reads no library.
    heralds: list[Template] = Field(default_factory=list, max_length=limits.ALL_CONDITIONS)
    mob: Mob | None = None
    teeth_lost: Stat = 0

    @property
    def standing(self) -> bool:
        return not self.dead and (self.stamina is None or self.stamina.now > 0)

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
    def felled(self) -> Condition | None:
        """They are down but will rise. They count as standing, so their turn still comes."""
        if not self.traits.rises_unless:
            return None
        return next((each for each in self.conditions if each.entry == FELLED), None)

    @property
    def prone(self) -> bool:
        return bool(self.conditions) and any(each.effects.prone for each in self.conditions)

    @property
    def heads_left(self) -> int:
        if self.mob is None or self.stamina is None:
            return 1
        fallen = (self.stamina.max - max(self.stamina.now, 0)) // self.mob.each
        return max(self.mob.heads - fallen, 0)


class Equipment(Model):
    """What they carry, and what it does to their sheet."""

    armour: Armour = 0
    shield: bool = False
    weapon: Name = "Unarmed"
    items: list[Item] = Field(default_factory=list, max_length=limits.ITEMS)
    # What arms them without being carried: claws, hide, an enemy's stats.
    natural: list[Item] = Field(default_factory=list, max_length=limits.ITEMS)
    parted: list[Name] = Field(default_factory=list, max_length=limits.ITEMS)  # weapons once held
    loaded: dict[Name, Stat] = Field(default_factory=dict)  # shots left in each weapon's core
    meals: tuple[Count, Count] = (0, 0)  # a game day, and the provisions eaten on it
    slots: Stat = BASE_SLOTS
    load: Stat = 0  # an enemy's filled slots
    strain: Count = 0
    ordered: bool = False  # the released and stored name of `numbered_slots`

    @property
    def numbered_slots(self) -> bool:
        """Whether they carry by Troika!'s encumbrance, where an item's place in the list counts."""
        return self.ordered

    @property
    def filled(self) -> int:
        return self.load + self.strain + sum(item.size(self.numbered_slots) for item in self.items)

    @property
    def capacity(self) -> int:
        return self.slots + max((item.room for item in self.items), default=0)

    @property
    def gear(self) -> list[Item]:
        return self.items + self.natural

    @property
    def wielded(self) -> Item | None:
        for item in self.gear:
            if item.equipped and item.wieldable:
                return item
        return None

    @property
    def iv(self) -> int:
        return BASE_SLOTS - self.filled

    def burden(self, extra: int = 0) -> Burden:
        over = self.filled + extra - self.capacity
        if over >= OVERLOAD_TO_IMMOBILISE:
            return "immobilised"
        return "encumbered" if over > 0 else "unburdened"


class Learning(Model):
    """Skills, spells, and getting better at them."""

    skill: Stat = 5
    skills: dict[Name, Stat] = Field(default_factory=dict)
    background: Name | None = None
    # A background's choices that are still to be made.
    choices: dict[Id, Choice] = Field(default_factory=dict, max_length=limits.CHOICES)
    grimoire: list[Spell] = Field(default_factory=list)  # their spells that are not built in
    mundane: list[Name] = Field(default_factory=list)  # skills that only share a spell's name
    ticks: dict[Name, Count] = Field(default_factory=dict)  # with the game session of each
    rested: bool = False  # since the last tick


class Mind(Model):
    """A character's Luck and Sanity."""

    luck: Pool | None = None
    sanity: Pool | None = None
    veil: Veil | None = None
    # Those that someone else rolled out of sight, for their own player to read.
    sanity_tests: list[SecretTest] = Field(default_factory=list, max_length=limits.SECRET_TESTS)

    @property
    def shown_luck(self) -> Pool | None:
        if self.luck is None or self.veil is None:
            return self.luck
        return Pool(now=min(self.luck.now + self.veil.luck_spent, self.luck.max), max=self.luck.max)


class FifthSheet(Model):
    """What only 5e uses."""

    ac: Stat | None = None
    attacks: list[Text] = Field(default_factory=list, max_length=limits.ATTACKS)  # as typed
    features: list[Name] = Field(default_factory=list)
    saves: Saves | None = None
    bond: Bond | None = None
    sheet: Block | None = None
    hp_shift: Modifier = 0  # what conditions have done to their maximum
    # Concentration saves, by DC.
    jolts: list[Stat] = Field(default_factory=list, max_length=limits.JOLTS)
    spent: Annotated[dict[Text, Stat], Field(max_length=500)] = Field(
        default_factory=dict
    )  # uses, slots and Hit Dice


class Orders(Model):
    """Who plays them, and what is to be done when nobody does."""

    owner: UserId | None = None
    deputy: UserId | None = None
    orders: Text | None = None
    tactic: Tactic | None = None
    plan: Plan | None = None

    @property
    def has_tactic(self) -> bool:
        """Whether someone gave them one, so that a deadline may play it."""
        return self.tactic is not None and self.tactic.name != "manual"
