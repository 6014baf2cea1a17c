"""An encounter, and what has happened in its current round."""

from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.fields import Count, Id, Model, Score, Stat, Text, UserId
from engine.state.moulds import blank

MethodName = Literal["bag", "list", "divining", "pool", "inventory", "clockwork"]

ENEMIES = 0  # holds the shared enemy tokens


class Turn(Model):
    id: Id  # later than the id of every condition that this turn counts toward
    actors: list[Id] = Field(default_factory=list)
    shared: bool = False  # an enemy token: the GM may pick the actor
    committed: bool = False  # something has happened, so it cannot be put back
    finished: list[Id] = Field(default_factory=list)  # actors who have used their action
    barred: list[Id] = Field(default_factory=list)  # actors whose madness took their action
    busy: list[Id] = Field(default_factory=list)  # actors who spent it on reaching for something
    done: list[Id] = Field(default_factory=list)  # actors who have ended their part in it
    # 5e: what each actor has used of the turn, and the attacks left in their action.
    used: dict[Id, list[Text]] = Field(default_factory=dict)
    strikes: dict[Id, list[Text]] = Field(default_factory=dict)
    stuck: list[Id] = Field(default_factory=list)  # actors whose tactic or plan has given up


class Die(Model):
    who: Id
    face: Annotated[int, Field(ge=1, le=12)]
    used: bool = False


class Place(Model):
    """Where someone stands in clockwork's order."""

    who: Id
    total: Score
    roller: Id  # whose roll it was: a group has one


class Declaration(Model):
    who: Id
    action: Text
    magic: bool = False


class Round(Model):
    """Only the past is stored. What is still to come follows from the roster as it now is."""

    opened: bool = False
    turns: dict[Id, Count] = Field(default_factory=dict)
    # bag and list
    drawn: list[tuple[Count, Count]] = Field(default_factory=list)  # holder, which of their tokens
    held: list[Id] = Field(default_factory=list)  # aimers who kept a token out across End
    shared: bool | None = None  # fixed at the first draw
    enemy_tokens: dict[Id, Annotated[int, Field(ge=0, le=limits.INITIATIVE)]] = Field(
        default_factory=dict, max_length=10 * limits.COMBATANTS
    )
    enemy_cap: Count = 0
    lines: list[tuple[Id, Count]] = Field(
        default_factory=list
    )  # the list's holders and how many each
    # divining and pool
    dice: list[Die] = Field(default_factory=list)
    count: Stat = 0
    # inventory
    declarations: list[Declaration] = Field(default_factory=list)
    passed: list[Id] = Field(default_factory=list)
    resolved: list[Id] = Field(default_factory=list)
    entrusted: list[Id] = Field(default_factory=list)  # a tactic declares and acts for these
    # clockwork
    reached: Count = 0  # how far play has come through the places, and then through `delayed`
    delayed: list[Id] = Field(default_factory=list)

    @property
    def untouched(self) -> bool:
        declared = self.declarations or self.passed or self.resolved
        return not (self.drawn or self.dice or declared or self.reached)


class Tally(Model):
    """One combatant's finished rounds."""

    rounds: Count = 0
    taken: Count = 0
    expected: Annotated[float, Field(ge=0, le=10**15)] = 0.0


class Encounter(Model):
    id: Id
    method: MethodName
    stamp: Id  # renewed whenever play moves on; buttons carry it
    number: Id = 1
    round: Round = Field(default_factory=blank(Round))
    turn: Turn | None = None
    places: list[Place] = Field(default_factory=list)  # clockwork's, from first to last
    tallies: dict[Id, Tally] = Field(default_factory=dict)
    drawn_by: UserId | None = None
    drawn_at: float = 0.0
    last_turns: dict[Id, Id] = Field(default_factory=dict)  # each enemy's, on a shared token
    holds: list[Id] = Field(default_factory=list)  # the offers and tests that a run waits for
    stalled: bool = False  # a run has stopped only because it was long enough
    reminded: list[Count] = Field(default_factory=list)  # the specials shown to the GM, by tag
