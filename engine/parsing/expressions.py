"""A dice expression once it is read: rolling it, and printing it so that it reads the same."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple, Protocol

EXPLOSIONS = 10  # the most extra dice that one exploding die can add
# Damage types. They can label a term without square brackets.
KINDS = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
)  # fmt: skip
_DIGITS = {66: 2, 666: 3}


class Rng(Protocol):
    def randint(self, a: int, b: int, /) -> int: ...


class Face(NamedTuple):
    value: int
    kept: bool = True
    exploded: bool = False


Throw = tuple[Face, ...]


@dataclass(frozen=True)
class Term:
    """`count` dice, or the plain number `count` when `sides` is 0, or a bracket.

    Each die is rerolled, exploded and limited, in that order, and then some are kept.
    """

    sign: int
    count: int
    sides: int = 0
    keep: int | None = None
    keep_lowest: bool = False
    drop: int = 0  # how many to drop, used instead of `keep`
    rerolls: tuple[int, ...] = ()  # the faces that are rerolled
    rerolls_again: bool = False
    explodes: tuple[int, ...] = ()
    explosions: int = EXPLOSIONS
    least: int | None = None
    most: int | None = None
    label: str = ""
    bracket: "Dice | None" = None
    factors: tuple[tuple[Literal["*", "/"], "Term"], ...] = ()

    @property
    def faces(self) -> list[int]:
        if digits := _DIGITS.get(self.sides):
            return [int("".join(face)) for face in product("123456", repeat=digits)]
        return list(range(1, self.sides + 1))

    def kept(self, faces: tuple[int, ...]) -> list[int]:
        return sorted(faces, reverse=not self.keep_lowest)[: self.keep or len(faces) - self.drop]

    def limited(self, face: int) -> int:
        return min(max(face, self.least or face), self.most or max(face, self.least or 0))

    def leaves(self) -> Iterator["Term"]:
        """Its dice and numbers, in the order in which they are rolled."""
        yield from self.bracket.leaves() if self.bracket else [self]
        for _, factor in self.factors:
            yield from factor.leaves()

    def with_leaves(self, change: Callable[["Term"], "Term"]) -> "Term":
        base = (
            replace(self, bracket=self.bracket.with_leaves(change))
            if self.bracket
            else change(self)
        )
        return replace(base, factors=tuple((op, f.with_leaves(change)) for op, f in self.factors))

    def value(self, of_dice: Callable[["Term"], int]) -> int:
        if self.bracket:
            total = self.bracket.value(of_dice)
        else:
            total = of_dice(self) if self.sides else self.count
        for operator, factor in self.factors:
            by = factor.value(of_dice)
            total = total * by if operator == "*" else total // by
        return self.sign * total

    def spelt(self, dice: Callable[["Term"], str], gap: str) -> str:
        base = dice(self) if self.sides else str(self.count)
        base = f"({self.bracket.spelt(dice, gap)})" if self.bracket else base
        if self.label and not gap:
            base += f" {self.label}" if self.label in KINDS else f"[{self.label}]"
        return base + "".join(
            f"{gap}{'×' if operator == '*' else '/'}{gap}{factor.spelt(dice, gap)}"
            for operator, factor in self.factors
        )

    def throw(self, rng: Rng) -> Throw:
        if self._is_plain:
            return tuple(Face(self._face(rng)) for _ in range(self.count))
        faces = [face for _ in range(self.count) for face in self._chain(rng)]
        kept = self.kept(tuple(face.value for face in faces if face.kept))
        for at, face in enumerate(faces):
            if face.kept and face.value in kept:
                kept.remove(face.value)
            else:
                faces[at] = face._replace(kept=False)
        return tuple(faces)

    @cached_property
    def _is_plain(self) -> bool:
        """Whether every die is rolled once, and counts as it falls."""
        return self == Term(self.sign, self.count, self.sides, label=self.label)

    def _chain(self, rng: Rng) -> Iterator[Face]:
        for spare in range(self.explosions, -1, -1):
            face = self._face(rng)
            if face in self.rerolls:
                yield Face(face, kept=False)
                # Picking once among the other faces has the same odds as rerolling until one shows.
                others = sorted({*self.faces} - {*self.rerolls}) if self.rerolls_again else []
                face = others[rng.randint(1, len(others)) - 1] if others else self._face(rng)
            explodes = spare > 0 and face in self.explodes
            if self.limited(face) != face:
                yield Face(face, kept=False)
            yield Face(self.limited(face), exploded=explodes)
            if not explodes:
                return

    def _face(self, rng: Rng) -> int:
        if digits := _DIGITS.get(self.sides):
            return int("".join(str(rng.randint(1, 6)) for _ in range(digits)))
        return rng.randint(1, self.sides)

    def _notation(self) -> str:
        plain = self.explodes == (self.sides,) and self.explosions > 1
        return "".join((
            f"{'' if self.count == 1 else self.count}d{self.sides}",
            self._on("rr" if self.rerolls_again else "ro", self.rerolls),
            "!" if plain else self._on("e" if self.explosions > 1 else "eo", self.explodes),
            f"mi{self.least}" if self.least else "",
            f"ma{self.most}" if self.most else "",
            f"k{'l' if self.keep_lowest else 'h'}{self.keep}" if self.keep else "",
            f"d{'h' if self.keep_lowest else 'l'}{self.drop}" if self.drop else "",
        ))  # fmt: skip

    def _on(self, operator: str, chosen: tuple[int, ...]) -> str:
        every = self.faces if chosen else []
        low = next((at for at, face in enumerate(chosen) if face != every[at]), len(chosen))
        top = zip(reversed(chosen[low:]), reversed(every), strict=False)
        high = len(chosen) - sum(face == highest for face, highest in top)
        # A single face at either end is written as itself, and not as a range.
        if low == 1:
            low = 0
        if len(chosen) - high <= 1:
            high = len(chosen)
        picks = [f"<={face}" for face in chosen[:low][-1:]]
        picks += [*map(str, chosen[low:high]), *(f">={face}" for face in chosen[high:][:1])]
        return "".join(operator + pick for pick in picks)

    def __str__(self) -> str:
        return self.spelt(Term._notation, "")


@dataclass(frozen=True)
class Roll:
    dice: "Dice"
    faces: tuple[tuple[int, ...], ...]  # one tuple for each term
    total: int
    throws: tuple[Throw, ...] = ()  # one for each handful of dice, however deep in brackets


@dataclass(frozen=True)
class Dice:
    terms: tuple[Term, ...]

    @property
    def is_fixed(self) -> bool:
        return not any(leaf.sides for leaf in self.leaves())

    def leaves(self) -> Iterator[Term]:
        return (leaf for term in self.terms for leaf in term.leaves())

    def with_leaves(self, change: Callable[[Term], Term]) -> "Dice":
        return Dice(tuple(term.with_leaves(change) for term in self.terms))

    def doubled(self) -> "Dice":
        """Twice the dice, and the same numbers."""
        return self.with_leaves(
            lambda t: (
                replace(t, count=2 * t.count, keep=t.keep and 2 * t.keep, drop=2 * t.drop)
                if t.sides
                else t
            )
        )

    def value(self, of_dice: Callable[[Term], int] = lambda term: 0) -> int:
        return sum(term.value(of_dice) for term in self.terms)

    def roll(self, rng: Rng) -> Roll:
        throws: list[Throw] = []

        def thrown(term: Term) -> int:
            throws.append(term.throw(rng))
            return sum(face.value for face in throws[-1] if face.kept)

        faces, total = [], 0
        for term in self.terms:
            before = len(throws)
            total += term.value(thrown)
            faces.append(tuple(face.value for throw in throws[before:] for face in throw))
        return Roll(self, tuple(faces), total, tuple(throws))

    def spelt(self, dice: Callable[[Term], str], gap: str) -> str:
        """As text. `dice` writes each term's dice, and `gap` goes on both sides of an operator."""
        signed = (f"{'+' if t.sign > 0 else '-'}{gap}{t.spelt(dice, gap)}" for t in self.terms)
        whole = gap.join(signed).removeprefix(f"+{gap}")
        return re.sub(rf"( (?:{'|'.join(KINDS)}))([-+])(?![^\[]*\])", r"\1 \2 ", whole)

    def __str__(self) -> str:
        return self.spelt(Term._notation, "")
