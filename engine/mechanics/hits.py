"""Damage on its way to someone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from engine.content.effects import PHYSICAL, Effects
from engine.events.health import Defence
from engine.parsing.dice import Roll
from engine.parsing.expressions import KINDS, Term
from engine.state.combatant import Combatant

UNTYPED = ""
_QUALITIES = {
    "magic": "magical", "magical": "magical", "silver": "silver", "silvered": "silver", "damage": ""
}  # fmt: skip


@dataclass(slots=True)
class Hit:
    parts: tuple[tuple[str, int], ...]  # each type of damage, and how much
    critical: bool = False
    magical: bool = False
    silver: bool = False
    by: Combatant | None = None  # whose attack it is

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)

    def counts_as(self, kind: str) -> set[str]:
        """Every word by which a defence may name its part of this type."""
        words = {kind, "silver"} if self.silver else {kind}
        if kind in PHYSICAL and not self.magical:
            words.add("nonmagical")
            if not self.silver:
                words.add("nonmagical-nonsilver")
        return words


def plain(amount: int, kind: str = UNTYPED, by: Combatant | None = None) -> Hit:
    return Hit(((kind, amount),), by=by)


def by_type(roll: Roll) -> tuple[tuple[str, int], ...]:
    """In `2d6+3 slashing + d8 fire + 1` a type covers what is before it, and the last the rest."""
    kinds = {term.label for term in roll.dice.terms if term.label in KINDS}
    if len(kinds) <= 1:
        return ((kinds.pop() if kinds else UNTYPED, max(roll.total, 0)),)
    throws = iter(roll.throws)

    def thrown(_: Term) -> int:
        return sum(face.value for face in next(throws) if face.kept)

    amounts: dict[str, int] = {}
    kind, loose = UNTYPED, 0
    for term in roll.dice.terms:
        loose += term.value(thrown)
        if term.label in KINDS:
            kind = term.label
            amounts[kind], loose = amounts.get(kind, 0) + loose, 0
    amounts[kind] = amounts.get(kind, 0) + loose
    if min(amounts.values()) < 0:  # a penalty may not be lost in its part
        return ((kind, max(roll.total, 0)),)
    return tuple((kind, max(amount, 0)) for kind, amount in amounts.items())


def scaled(roll: Roll, times: int, halves: bool) -> Hit:
    hit = Hit(by_type(roll))
    return multiplied(halved(hit) if halves else hit, times)


def as_described(hit: Hit, comment: str) -> Hit:
    """A comment may begin by saying what it is: `fire from the trap`, or `slashing, magical`."""
    words = re.findall(r"\w+", comment.casefold())
    said = list(takewhile(lambda word: word in KINDS or word in _QUALITIES, words))
    kind = next((word for word in said if word in KINDS), UNTYPED)
    parts = tuple((typed or kind, amount) for typed, amount in hit.parts)
    sorts = {_QUALITIES.get(word) for word in said}
    return replace(hit, parts=parts, magical="magical" in sorts, silver="silver" in sorts)


def halved(hit: Hit) -> Hit:
    """Its total is halved as one, so that two odd parts lose only one point."""
    parts, so_far, given = [], 0, 0
    for kind, amount in hit.parts:
        so_far += amount
        parts.append((kind, so_far // 2 - given))
        given = so_far // 2
    return replace(hit, parts=tuple(parts))


def multiplied(hit: Hit, times: int) -> Hit:
    return replace(hit, parts=tuple((kind, amount * times) for kind, amount in hit.parts))


def against(who: Combatant, hit: Hit) -> tuple[Hit, tuple[Defence, ...]]:
    """What gets through, and the defences that counted. Two of one sort count once."""
    return through([who.traits, *(condition.effects for condition in who.conditions)], hit)


def share(held: Sequence[Effects], hit: Hit) -> float:
    """How much of such a hit these defences would let through, as a multiple."""
    even = multiplied(hit, 2)  # so that nothing is lost to rounding
    return through(held, even)[0].total / even.total if even.total else 1


def through(held: Sequence[Effects], hit: Hit) -> tuple[Hit, tuple[Defence, ...]]:
    held = [each for each in held if each.immune or each.resists or each.vulnerable]
    if not held:
        return hit, ()
    parts, met = [], []
    for kind, amount in hit.parts:
        words = hit.counts_as(kind) if amount else set()
        if immune := [word for each in held for word in each.immune if word in words]:
            met.append(Defence("immune", immune[0]))
            parts.append((kind, 0))
            continue
        if resists := [word for each in held for word in each.resists if word in words]:
            met.append(Defence("resists", resists[0]))
            amount //= 2
        if weak := [word for each in held for word in each.vulnerable if word in words]:
            met.append(Defence("vulnerable", weak[0]))
            amount *= 2
        parts.append((kind, amount))
    return replace(hit, parts=tuple(parts)), tuple(dict.fromkeys(met))
