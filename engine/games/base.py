"""What shared code may ask of a game. It never asks which game that is."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from engine.acts.kinds import Advantage, Attack, Cast, Deed
from engine.acts.rule import ActRule
from engine.content.currency import Currency
from engine.content.fifth import Ability
from engine.content.items import Item
from engine.content.pack import Content, Shelf
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.characters import Statistics
from engine.events.health import Shape
from engine.mechanics.hits import Hit
from engine.parsing.dice import Dice, Roll
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

SheetPart = Literal["skill", "luck", "arms", "ac"]


class Effort(NamedTuple):
    """One side of a contest."""

    who: Combatant
    skill: str | None  # as typed
    bonus: int = 0


class SaveCall(NamedTuple):
    ability: Ability
    dc: int | None
    damage: Dice | None
    half: bool
    edge: Advantage | None


class Rules(ABC):
    title: ClassVar[str]
    stamina: ClassVar[str]  # what it calls Stamina
    round_seconds: ClassVar[int]
    at_zero: ClassVar[Shape]  # an ally with no Stamina left
    starting_dice: ClassVar[Mapping[str, str]]  # for a new character. Any other stat is typed
    first_aid: ClassVar[str]  # the skill that helps the dying
    has_short_rests: ClassVar[bool] = False
    rolls_to_cast: ClassVar[bool] = True
    next_step: ClassVar[str]  # the advice to a new character
    first_join: ClassVar[str]  # a command that makes a character who is ready to fight
    currency: ClassVar[Currency]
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

    def statistics(self, who: Combatant) -> Statistics | None:
        """The part of their sheet that is this game's alone."""
        return None

    def classes(self) -> list[str]:
        """What `/join class:` may name."""
        return []

    @abstractmethod
    def arm(self, ctx: Stage, who: Combatant, weapon: str) -> None:
        """Make this their usual attack."""

    @abstractmethod
    def weapon_names(self, content: Content, who: Combatant) -> list[str]:
        """What `/attack weapon:` may name, their own first."""

    @abstractmethod
    def arms_left_by(self, who: Combatant) -> list[Item]:
        """The weapons in an enemy's stats that someone else could pick up."""

    # Tokens

    def tokens(self, table: Table, who: Combatant) -> tuple[int, int]:
        """How many they hold, and how many of those can be turns."""
        return who.initiative, who.initiative

    def carrier(self, table: Table, who: Combatant) -> Combatant | None:
        """On whose first token this one acts, having none of their own."""
        return None

    def initiative_bonus(self, who: Combatant) -> int:
        """What they add to a d20 for their place in the order."""
        return 0

    def remark_on_tokens(self, table: Table, ctx: Stage) -> None:
        """Say so if a feature or a companion that was just added changes nothing here."""
        return

    # Turns and time

    def come_up(self, table: Table, ctx: Stage, who: Combatant) -> None:
        """Their turn has come, whether or not they can take it."""
        return

    def start_turn(self, table: Table, ctx: Stage, who: Combatant) -> None:
        """Before it is asked whether they can take it."""
        return

    def end_turn(self, table: Table, ctx: Stage, actors: Collection[int], turn_id: int) -> None:
        return

    def end_round(self, table: Table) -> None:
        return

    def interlopers(self, table: Table) -> list[Combatant]:
        """Who may act just now, between other people's turns."""
        return []

    def forgo(self, who: Combatant) -> None:
        """An interloper lets the moment pass."""
        return

    def has_more(self, table: Table, who: Combatant) -> bool:
        """Whether, having acted, their sheet has something left to do on this turn."""
        return False

    def reminders(self, table: Table, who: Combatant) -> list[str]:
        """Sentences for the card of their turn."""
        return []

    def settle(self, table: Table, ctx: Stage) -> None:
        """Whatever must hold after any change."""
        return

    @abstractmethod
    def in_peril(self, table: Table) -> list[Combatant]:
        """Who may die if time passes."""

    @abstractmethod
    def pass_time(self, table: Table, ctx: Stage) -> None:
        """Settle the fate of those in peril."""

    @abstractmethod
    def sleep(self, table: Table, ctx: Stage, who: Combatant) -> Roll | None:
        """Give a night's healing. Returns its dice, if it has any."""

    def rest_briefly(self, table: Table, ctx: Stage, resting: Sequence[Combatant]) -> None:
        raise RuleError("A short rest is 5e's. Here, `place:breather` eases Strain.")

    def spend_hit_die(self, table: Table, ctx: Stage, who: Combatant) -> None:
        raise RuleError("Hit Dice are 5e's.")

    # Harm

    def heals(self, who: Combatant) -> bool:
        """Whether healing does anything for them."""
        return True

    def condition(
        self, table: Table, ctx: Stage, who: Combatant, typed: Condition
    ) -> Condition | None:
        """One that was typed, with what its name means here. None if it has been dealt with."""
        return typed

    @abstractmethod
    def set_stamina(self, who: Combatant, value: int) -> None:
        """With whatever that does to being alive."""

    def wound(self, table: Table, ctx: Stage, who: Combatant, amount: int, hit: Hit) -> None:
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

    def save(self, table: Table, ctx: Stage, among: Sequence[Combatant], asked: SaveCall) -> None:
        raise RuleError("Saving throws are 5e's. In Troika!, `/luck who:` calls for tests.")

    def skill_names(self, who: Combatant) -> list[str]:
        return list(who.skills)

    @abstractmethod
    def spell_names(self, content: Content, who: Combatant | None) -> tuple[list[str], list[str]]:
        """Their own, and all that there are."""

    def succeed(self, table: Table, ctx: Stage, who: Combatant, skill: str | None) -> None:
        """They have used this skill well."""
        return
