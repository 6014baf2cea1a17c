"""Damage on its way to someone."""

from dataclasses import dataclass

from engine.parsing.dice import Roll
from engine.parsing.expressions import KINDS, Term
from engine.state.combatant import Combatant

UNTYPED = ""


@dataclass(frozen=True, slots=True)
class Hit:
    parts: tuple[tuple[str, int], ...]  # each type of damage, and how much
    critical: bool = False
    magical: bool = False
    silver: bool = False
    by: Combatant | None = None

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)


def plain(amount: int, kind: str = UNTYPED, by: Combatant | None = None) -> Hit:
    return Hit(((kind, amount),), by=by)


def by_type(roll: Roll) -> tuple[tuple[str, int], ...]:
    """In `2d6+3 slashing + d8 fire + 1` a type covers what is before it, and the last the rest."""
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
    if len(amounts) > 1 and min(amounts.values()) < 0:  # a penalty may not be lost in its part
        return ((kind, max(roll.total, 0)),)
    return tuple((kind, max(amount, 0)) for kind, amount in amounts.items())
