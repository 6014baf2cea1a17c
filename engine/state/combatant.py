"""A combatant, with what it carries and suffers."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from engine import limits
from engine.fields import Id, Model, Name, Prose, Text
from engine.state.facets import (
    OVERLOAD_PENALTY,
    Body,
    Equipment,
    FifthSheet,
    Learning,
    Mind,
    Orders,
)

Kind = Literal["character", "henchman", "enemy", "mob", "companion", "neutral"]
Side = Literal["party", "foes", "neither"]
_SIDES: dict[Kind, Side] = {
    "character": "party",
    "henchman": "party",
    "companion": "party",
    "enemy": "foes",
    "mob": "foes",
    "neutral": "neither",
}

COLOURS = 21


class _Named(Model):
    id: Id
    name: Name
    kind: Kind


# An export lists the last base's fields first.
class Combatant(Orders, FifthSheet, Mind, Learning, Equipment, Body, _Named):
    group: Name | None = None
    colour: Annotated[int, Field(ge=0, lt=COLOURS)] = 0
    initiative: Annotated[int, Field(ge=0, le=limits.INITIATIVE)] = 2
    special: Prose | None = None
    mien: Text | None = None
    hidden: bool = False
    away: bool = False
    aiming: bool = False
    engaged: Id | None = None  # whom they last fought hand to hand, this scene
    foe: Id | None = None  # whom they last attacked in any way, this scene
    attacker: Id | None = None  # and who last attacked them

    @property
    def is_foe(self) -> bool:
        return self.kind in ("enemy", "mob")

    @property
    def side(self) -> Side:
        return _SIDES[self.kind]

    def opposes(self, other: "Combatant") -> bool:
        ours, theirs = _SIDES[self.kind], _SIDES[other.kind]
        return ours != theirs and ours != "neither" != theirs

    @property
    def present(self) -> bool:
        return not (self.hidden or self.away)

    @property
    def fights(self) -> bool:
        return bool(fighting((self,)))

    @property
    def modifier(self) -> int:
        total = OVERLOAD_PENALTY if self.numbered_slots and self.filled > self.capacity else 0
        for condition in self.conditions:
            total += condition.modifier
        return total

    @property
    def current_skill(self) -> int:
        return self.skill + sum(condition.skill for condition in self.conditions)

    def confides_in(self, user: int) -> bool:
        """The one rule for who, beside the GMs, sees their Sanity and behind their veil."""
        return user == self.owner and (self.veil is None or self.veil.owner_knows)

    @property
    def guarded(self) -> bool:
        """Whether what they add to a roll is a secret."""
        return self.is_foe or self.veil is not None

    def as_seen(self) -> "Combatant":
        """As the others take them to be. Only look at it: it shares their gear."""
        if self.veil is None:
            return self
        skills = {name: rank for name, rank in self.skills.items() if name not in self.veil.spells}
        seen = {
            "conditions": self.shown_conditions,
            "luck": self.shown_luck,
            "skills": skills,
            "sanity": self.veil.sanity_before,
            "ticks": {},
        }
        return self.model_copy(update=seen)


def fighting(among: Iterable[Combatant]) -> list[Combatant]:
    """Those who take turns. Every act asks this of the whole roster, so it makes no calls."""
    return [
        who
        for who in among
        if who.initiative and not (who.dead or who.hidden or who.away)
        if who.stamina is None or who.stamina.now > 0 or (who.saves and not who.saves.stable)
    ]


def luck_score(who: Combatant) -> int:
    """Anyone without Luck tests Skill instead."""
    return who.luck.now if who.luck else who.current_skill
