"""One shape for whatever can be brought to the table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.content.actions import Block
from engine.content.effects import NO_EFFECTS, Consequence, Effects
from engine.content.entries import Entry, Powers, Spell
from engine.content.items import Item
from engine.content.rulesets import Game
from engine.fields import Armour, AttackText, Modifier, Name, Prose, Stat, Text


@dataclass(frozen=True)
class Kit:
    """One answer to a choice. Each part is a list, as it would be typed."""

    items: Text | None = None
    natural: Text | None = None
    skills: Text | None = None

    @property
    def label(self) -> str:
        return self.items or self.natural or self.skills or "Nothing"


@dataclass(frozen=True)
class Choice:
    question: Text = "Which will you have?"
    options: Annotated[tuple[Kit, ...], Field(max_length=limits.ITEMS)] = ()
    any: Literal["weapon", "fighting"] | None = None  # in place of options
    trains: Stat = 0  # ranks in fighting with what is chosen


@dataclass(frozen=True)
class Template(Entry):
    """What is left out takes the default for the kind of combatant that is made from it."""

    name: Name
    skill: Stat | None = None
    stamina: Stat | None = None
    initiative: Annotated[int, Field(ge=0, le=limits.INITIATIVE)] | None = None
    armour: Armour | None = None
    weapon: Name | None = None
    load: Stat | None = None
    story: Prose | None = None
    special: Prose | None = None
    skills: tuple[Text, ...] = ()  # such as `2 Climb`
    spells: tuple[Text, ...] = ()
    items: tuple[Text | Item, ...] = ()  # such as `2d6 plasmic cores`
    natural: tuple[Text | Item, ...] = ()
    choices: Annotated[tuple[Choice, ...], Field(max_length=limits.CHOICES)] = ()
    bare: bool = False  # without the kit that every background has
    traits: Effects = NO_EFFECTS
    mien: Annotated[tuple[Text, ...], Field(max_length=limits.ITEMS)] = ()
    game: Game = "troika"
    ac: Stat | None = None
    attacks: Annotated[tuple[AttackText, ...], Field(max_length=limits.ATTACKS)] = ()
    shield: bool = False
    grimoire: tuple[Spell, ...] = ()  # its spells that are not built in
    # Only for a saved character:
    luck: Stat | None = None
    sanity: Stat | None = None
    background: Name | None = None
    features: tuple[Name, ...] = ()
    lasting: tuple[Consequence, ...] = ()  # permanent conditions

    powers: Powers = ()
    extra_slots: Modifier = 0  # beyond what the table's encumbrance gives
    sheet: Block | None = None  # in 5e
