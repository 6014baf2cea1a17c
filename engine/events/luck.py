"""Luck tests that are asked for, and what comes of them."""

from engine.content.stakes import LuckReason
from engine.events.base import Brief, Event, Outward, Person, event, person
from engine.state.combatant import luck_score
from engine.state.table import LuckTest, Table
from engine.values import value


@value
class Prompt:
    """A waiting Luck test."""

    id: int
    who: Person
    reason: LuckReason
    hopeless: bool
    this_turn: bool
    about: str | None = None
    call: int | None = None


def prompt(table: Table, test: LuckTest) -> Prompt:
    who = table[test.who] if test.veiled else table[test.who].as_seen()
    hopeless = not who.is_foe and luck_score(who) + who.modifier < 2
    return Prompt(
        test.id, person(who), test.reason, hopeless, test.this_turn, test.about, test.call
    )


@event
class LuckAsked(Event):
    prompt: Prompt

    def is_outward(self) -> bool:
        return self.prompt.reason == "death"


@event
class LuckCalled(Event):
    """Several are asked on one card."""

    prompts: tuple[Prompt, ...]
    fresh: bool = True  # otherwise these are the ones still to answer


class Resisted(Brief): ...


class HeadHeld(Brief): ...


class HeadBurst(Brief): ...


class Spared(Brief): ...


class HeldFirm(Brief, beat="holds_firm"): ...


class Fled(Outward, Brief, beat="flees"): ...


class StillAfflicted(Brief, beat="still_afflicted"): ...


class SpasmResisted(Brief, beat="no_spasm"): ...


class Spasmed(Brief, beat="spasm"): ...


class FireResisted(Brief, beat="resists_fire"): ...


class FireSet(Brief, beat="sets_fire"): ...


class SightKept(Brief, beat="keeps_sight"): ...


class LuckDeclined(Brief, beat="declines"): ...


class Hopeless(Brief, beat="hopeless"): ...


class PanicComesFirst(Brief, beat="mind_panic"): ...


# What is told of a veiled test to a player who may not know its cause.
class LuckComesFirst(Brief): ...


class MayAct(Brief): ...


class MayNotAct(Brief): ...


class ResultKept(Brief): ...
