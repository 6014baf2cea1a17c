"""Luck tests that are asked for, and what comes of them."""

from dataclasses import dataclass

from engine.events.base import Event, Person, event, person
from engine.state.combatant import luck_score
from engine.state.table import LuckReason, LuckTest, Table


@dataclass(frozen=True)
class Prompt:
    """A waiting Luck test."""

    id: int
    who: Person
    reason: LuckReason
    hopeless: bool
    this_turn: bool


def prompt(table: Table, test: LuckTest) -> Prompt:
    who = table[test.who]
    hopeless = not who.is_foe and luck_score(who) + who.modifier < 2
    return Prompt(test.id, person(who), test.reason, hopeless, test.this_turn)


@event
class LuckAsked(Event):
    prompt: Prompt
