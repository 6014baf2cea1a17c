"""5e's part of `Effects`: what a trait, a condition or a spell does to its bearer's rolls."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.fields import Amount, DiceText, Modifier, Stat

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
ConditionName = Literal[
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
    "exhaustion",
]  # fmt: skip
CONDITIONS: tuple[ConditionName, ...] = get_args(ConditionName)
SPELLINGS: dict[str, ConditionName] = {
    "paralysed": "paralyzed", "exhausted": "exhaustion", "blind": "blinded", "deaf": "deafened",
}  # fmt: skip
# A d20 answers to each word that fits it: a Dexterity save against a spell to three.
D20Kind = Literal[
    "attack", "attacked", "attacked_in_melee", "attacked_at_range",
    "save", "str_save", "dex_save", "con_save", "int_save", "wis_save", "cha_save",
    "magic_save", "death_save",
    "check", "str_check", "dex_check", "con_check", "int_check", "wis_check", "cha_check",
]  # fmt: skip
D20Kinds = Annotated[tuple[D20Kind, ...], Field(max_length=len(get_args(D20Kind)))]
ConditionNames = Annotated[tuple[ConditionName, ...], Field(max_length=len(CONDITIONS))]


@dataclass(frozen=True)
class Extra:
    """More damage on a weapon's hit."""

    name: Annotated[str, Field(max_length=60)]
    damage: Amount  # with no type, it takes the weapon's
    # `opening` is Sneak Attack's: a finesse or ranged weapon, with advantage or an ally engaged.
    needs: Literal["melee", "opening"] | None = None
    once_a_turn: bool = False
    per_slot: Amount | None = None  # it spends a slot, and adds this for each level above the 1st


@dataclass(frozen=True)
class FifthEffects:
    conditions: ConditionNames = ()  # the SRD's, whose own effects come with them
    immune_to: ConditionNames = ()
    advantage: D20Kinds = ()
    disadvantage: D20Kinds = ()
    fails: D20Kinds = ()  # without a roll
    bonus: DiceText | None = None  # such as `d4`, `-d4` or `2`, added to
    bonus_to: D20Kinds = ()
    used_once: bool = False  # it ends with the first roll or hit that it changes
    ac: Modifier = 0
    least_ac: Stat = 0
    unarmoured_ac: Stat = 0  # plus Dexterity, if that is better
    max_hp: Modifier = 0
    halves_max_hp: bool = False
    exposed: bool = False  # a melee hit on them is a critical
    extras: Annotated[tuple[Extra, ...], Field(max_length=5)] = ()
    marked: Amount | None = None  # more damage from each weapon hit by whoever put it there
    thorns: Amount | None = None  # to whoever hits them in melee
    hurts: Amount | None = None  # as each of their turns starts
    regains: Stat = 0  # HP, as each of their turns starts
    # Damage of these types stops the next `regains`.
    regains_unless: Annotated[tuple[str, ...], Field(max_length=13)] = ()
    shields: Stat = 0  # temporary HP, as each of their turns starts
    no_healing: bool = False
    no_reactions: bool = False
    hasted: bool = False  # one more weapon attack on each turn
    ends_on_hostility: bool = False  # when they attack or cast
    ends_when_down: bool = False  # at 0 HP, or unconscious
    crits_on: Annotated[int, Field(ge=2, le=20)] = 20
    evasion: bool = False
    pack_tactics: bool = False
    magic_weapons: bool = False
    undead_fortitude: bool = False
    legendary_resistance: Stat = 0  # uses a day
