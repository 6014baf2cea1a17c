"""What shared code may ask of a game. It never asks which game that is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from engine.acts.kinds import Attack, Cast, Deed
from engine.acts.rule import ActRule
from engine.content.pack import Content, Shelf
from engine.content.templates import Template
from engine.context import Stage
from engine.events.health import Shape
from engine.mechanics.hits import Hit
from engine.parsing.dice import Roll
from engine.state.combatant import Combatant
from engine.state.table import Table

SheetPart = Literal["skill", "luck", "arms", "ac"]


class Effort(NamedTuple):
    """One side of a contest."""

    who: Combatant
    skill: str | None  # as typed
    bonus: int = 0


class Rules(ABC):
    title: ClassVar[str]
    stamina: ClassVar[str]  # what it calls Stamina
    round_seconds: ClassVar[int]
    at_zero: ClassVar[Shape]  # an ally with no Stamina left
    starting_dice: ClassVar[Mapping[str, str]]  # for a new character. Any other stat is typed
    first_aid: ClassVar[str]  # the skill that helps the dying
    next_step: ClassVar[str]  # the advice to a new character
    first_join: ClassVar[str]  # a command that makes a character who is ready to fight
    sheet_parts: ClassVar[frozenset[SheetPart]]
    acts: ClassVar[Mapping[type[Deed], ActRule[Any]]]  # beyond those of any game
    lacks: ClassVar[Mapping[type[Deed], str]] = {}  # the refusal for another game's act

    # Reading what was typed

    @abstractmethod
    def attack_with(
        self, ctx: Stage, who: Combatant, act: Attack, weapon: str | None, damage: str | None
    ) -> Deed:
        """The attack, with the weapon that was named."""

    @abstractmethod
    def cast_of(self, ctx: Stage, who: Combatant, act: Cast, spell: str) -> Cast:
        """The casting, with the spell that was named."""

    # Setting up

    def take_over(self, table: Table, ctx: Stage) -> None:
        """The table has just changed to this game."""
        return

    @abstractmethod
    def backgrounds(self, content: Content) -> Shelf[Template]: ...

    def classes(self) -> list[str]:
        """What `/join class:` may name."""
        return []

    @abstractmethod
    def arm(self, ctx: Stage, who: Combatant, weapon: str) -> None:
        """Make this their usual attack."""

    @abstractmethod
    def weapon_names(self, content: Content, who: Combatant) -> list[str]:
        """What `/attack weapon:` may name, their own first."""

    # Tokens

    def tokens(self, table: Table, who: Combatant) -> tuple[int, int]:
        """How many they hold, and how many of those can be turns."""
        return who.initiative, who.initiative

    def carrier(self, table: Table, who: Combatant) -> Combatant | None:
        """On whose first token this one acts, having none of their own."""
        return None

    def remark_on_tokens(self, table: Table, ctx: Stage) -> None:
        """Say so if a feature or a companion that was just added changes nothing here."""
        return

    # Turns and time

    def come_up(self, table: Table, ctx: Stage, who: Combatant) -> None:
        """Their turn has come, whether or not they can take it."""
        return

    def has_more(self, table: Table, who: Combatant) -> bool:
        """Whether, having acted, their sheet has something left to do on this turn."""
        return False

    def reminders(self, table: Table, who: Combatant) -> list[str]:
        """Sentences for the card of their turn."""
        return []

    def settle(self, table: Table) -> None:
        """Whatever must hold after any change."""
        return

    @abstractmethod
    def in_peril(self, table: Table) -> list[Combatant]:
        """Who may die if time passes."""

    @abstractmethod
    def pass_time(self, table: Table, ctx: Stage) -> None:
        """Settle the fate of those in peril."""

    @abstractmethod
    def sleep(self, ctx: Stage, who: Combatant) -> Roll | None:
        """Give a night's healing. Returns its dice, if it has any."""

    # Harm

    @abstractmethod
    def set_stamina(self, who: Combatant, value: int) -> None:
        """With whatever that does to being alive."""

    def wound(self, table: Table, who: Combatant, amount: int, hit: Hit) -> None:
        """Take what is left of a hit, once defences and temporary Stamina have had theirs."""
        if who.stamina is None:
            who.tally += amount
        else:
            self.set_stamina(who, who.stamina.now - amount)

    # Tests

    @abstractmethod
    def test(self, table: Table, ctx: Stage, who: Combatant, name: str | None, bonus: int) -> bool:
        """Try a skill, as it was typed."""

    @abstractmethod
    def contest(self, table: Table, ctx: Stage, one: Effort, other: Effort) -> None: ...

    def succeed(self, table: Table, ctx: Stage, who: Combatant, skill: str | None) -> None:
        """They have used this skill well."""
        return
