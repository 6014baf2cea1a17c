"""A condition on a combatant."""

from dataclasses import replace
from typing import Literal

from engine.content.actions import Action, Save
from engine.content.effects import NO_EFFECTS, Effects, Origin
from engine.fields import Count, Id, Model, Name, Score, Stat, Text
from engine.parsing.durations import Edge, Until


class Tether(Model):
    """How a 5e condition is tied to whoever left it, and how it can be shaken off."""

    by: Id
    level: Stat | None = None  # of the spell
    sustained_by: Id | None = None  # the caster's concentration, which is a condition too
    concentration: bool = False
    needs_bearers: bool = False  # concentration ends once nobody is under the spell
    save: Save | None = None  # repeated at the end of each turn
    damage: Text | None = None  # when that fails
    escape_dc: Stat | None = None
    grants: Action | None = None  # which its bearer can do again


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
    tether: Tether | None = None


def other_effects(effects: Effects) -> Effects:
    """Without those that a condition has fields of its own for, so that it holds one copy."""
    if not (effects.modifier or effects.loses_turns or effects.owes_turn):
        return effects
    return replace(effects, modifier=0, loses_turns=False, owes_turn=False)


def whole_effects(condition: Condition) -> Effects:
    """All that it does, as an entry would say it."""
    return replace(
        condition.effects, modifier=condition.modifier, loses_turns=condition.loses_turns
    )
