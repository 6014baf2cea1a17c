"""The general effects that every madness, spell, mishap and condition is made of."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.content.fifth import FifthEffects
from engine.fields import (
    D66,
    Amount,
    Count,
    DrainText,
    Id,
    Lasts,
    Modifier,
    Name,
    Score,
    Stat,
    Text,
)

DamageRow = tuple[Stat, Stat, Stat, Stat, Stat, Stat, Stat]  # on a roll of 1 to 7 or more
Origin = Literal["gm", "madness", "rule", "spell", "mishap"]
Hazard = Literal["drowning", "fire", "poison"]
DamageType = Literal[
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
]  # fmt: skip
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
PHYSICAL: tuple[DamageType, ...] = ("bludgeoning", "piercing", "slashing")
# What a defence is against: a type of damage, or what dealt it.
Against = Literal[DamageType, "silver", "nonmagical", "nonmagical-nonsilver"]
Defences = Annotated[tuple[Against, ...], Field(max_length=len(get_args(Against)))]


@dataclass(frozen=True)
class Effects:
    # While it lasts
    modifier: Modifier = 0
    skill_dice: Amount | None = None
    loses_turns: bool = False
    owes_turn: bool = False
    defenceless: bool = False
    turn_cost: Stat = 0
    turn_weapon: bool = False  # their own weapon's damage
    turn_test: Literal["panic", "shake_off", "again"] | None = None
    gm_test: Literal["panic", "spasm", "fire"] | None = None
    once_a_session: bool = False
    sheds: Stat = 0
    daily_cost: Stat = 0
    flight: bool = False
    becomes: D66 | None = None  # this row follows, for good
    # At onset
    cost: Stat = 0
    drops_fast: bool = False
    max_sanity: Modifier = 0
    refills_sanity: bool = False
    teaches_spell: bool = False
    teeth: Amount | None = None
    scream: DrainText | None = None
    onset_test: Literal["unseen"] | None = None
    kills: bool = False
    wounds: Amount | None = None
    row: DamageRow | None = None
    strikes: Name | None = None  # as this weapon
    ignores_armour: bool = False
    leeches: bool = False  # the caster regains half
    knocks_down: bool = False
    vanishes: bool = False
    loses_money: bool = False
    recasts: bool = False  # a random other spell hits the same target
    summons: Name | None = None
    summoned: Amount = "1"

    # While it lasts, again: the order of the fields above is public
    summons_at_end: bool = False
    invulnerable: bool = False
    decoys: Stat = 0
    casting: Modifier = 0
    no_casting: bool = False
    mute: bool = False
    no_ticks: bool = False
    prone: bool = False
    wakes: bool = False  # damage ends it
    bursts_at: Stat = 0
    hazard: Hazard | None = None
    struggles: bool = False  # each lost turn is a Luck test to end it

    # What a background or a monster is born with
    halves_healing: bool = False
    sword_armour: bool = False
    mends_with: Name | None = None  # the item without which rest heals nothing
    regenerates: Stat = 0

    # As a trait, or while it lasts
    resists: Defences = ()
    immune: Defences = ()
    vulnerable: Defences = ()

    # At onset, again
    damage_type: DamageType | None = None
    damage_roll: Modifier = 0

    # A trait, again: only these, or an attack while it lies there, keep it down
    rises_unless: Defences = ()
    fifth: FifthEffects | None = None

    def __eq__(self, other: object) -> bool:
        """Every save compares each combatant's with the default, which it nearly always is."""
        return self is other or (isinstance(other, Effects) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


NO_EFFECTS = Effects()


@dataclass(frozen=True)
class Consequence:
    """Something that befalls a combatant. It stands alone, so it can wait on a Luck test."""

    name: Name
    rule: Text | None = None
    lasts: Lasts | None = None
    effects: Effects = NO_EFFECTS
    source: Origin = "rule"
    entry: Name | None = None
    row: D66 | None = None  # a madness's d66
    resist: bool = False
    by: Id | None = None  # the caster
    cost: Count = 0
    potency: Score = 0  # the caster's Skill and rank, for Undo to roll against


KNOCKED_DOWN = Consequence(
    "Knocked down",
    "−2 to physical and damage rolls against those standing, until a turn is spent getting up.",
    "scene",
    Effects(prone=True),
    entry="knocked-down",
)
