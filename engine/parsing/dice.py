"""Dice expressions: `2d6+1`, `d66`, `4d6kh3`."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Protocol

from engine import limits
from engine.errors import RuleError
from engine.parsing import names

_TERM = r"(?:(\d*) ?d ?(\d+|%)(?: ?k([hl]?)(\d*)(?![a-z]))?|(\d+))"
_SIGNED_TERM = re.compile(rf" ?([+-]?) ?{_TERM}")
_EXPRESSION = re.compile(rf"[+-]? ?{_TERM}(?: ?[+-] ?{_TERM})*")
# What follows the dice is a comment, unless it looks like more arithmetic.
_NOT_A_COMMENT = re.compile(r"[^ #,:.]|[,.]\d| (?:[+-]$|[+/^]|[*x] ?\d|\d*d\d|\d+$)")
EXAMPLES = "`2d6+1`, `d3`, `d66` or `2d20kh1`"


class Rng(Protocol):
    def randint(self, a: int, b: int, /) -> int: ...


@dataclass(frozen=True)
class Term:
    """`count` dice, or the plain number `count` when `sides` is 0."""

    sign: int
    count: int
    sides: int = 0
    keep: int | None = None
    keep_lowest: bool = False

    def kept(self, faces: tuple[int, ...]) -> list[int]:
        return sorted(faces, reverse=not self.keep_lowest)[: self.keep]

    def __str__(self) -> str:
        if not self.sides:
            return str(self.count)
        keep = f"k{'l' if self.keep_lowest else 'h'}{self.keep}" if self.keep else ""
        return f"{'' if self.count == 1 else self.count}d{self.sides}{keep}"


@dataclass(frozen=True)
class Roll:
    dice: "Dice"
    faces: tuple[tuple[int, ...], ...]  # one tuple for each term
    total: int


@dataclass(frozen=True)
class Dice:
    terms: tuple[Term, ...]

    @property
    def is_fixed(self) -> bool:
        return not any(term.sides for term in self.terms)

    def roll(self, rng: Rng) -> Roll:
        thrown, total = [], 0
        for term in self.terms:
            count = term.count if term.sides else 0
            faces = tuple(
                d66(rng) if term.sides == 66 else die(rng, term.sides) for _ in range(count)
            )
            thrown.append(faces)
            total += term.sign * (sum(term.kept(faces)) if term.sides else term.count)
        return Roll(self, tuple(thrown), total)

    def __str__(self) -> str:
        signed = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms)
        return signed.removeprefix("+")


def die(rng: Rng, sides: int = 6) -> int:
    return rng.randint(1, sides)


def two_d6(rng: Rng) -> tuple[int, int]:
    return die(rng), die(rng)


def d66(rng: Rng) -> int:
    return 10 * die(rng) + die(rng)


def roll(text: str, rng: Rng) -> Roll:
    return parse(text).roll(rng)


def parse(text: str, examples: str = EXAMPLES) -> Dice:
    dice, comment = parse_with_comment(text, examples)
    if comment:
        raise _unreadable(text, examples)
    return dice


def parse_amount(text: str) -> Dice:
    """A number or dice that can be more than nothing: damage or healing."""
    dice = parse(text, "`4` or `d6+1`")
    if dice.terms[0].sign < 0 or (dice.is_fixed and sum(t.sign * t.count for t in dice.terms) < 0):
        raise RuleError("An amount cannot be negative. Try `4` or `d6+1`.")
    return dice


def parse_with_comment(text: str, examples: str = EXAMPLES) -> tuple[Dice, str]:
    if not names.tidy(text):
        raise _unreadable(text, examples)
    text = names.clean(text, "A roll", limits.TEXT)
    # Folding letter by letter keeps positions, so the comment stays as typed.
    folded = "".join(_fold_letter(letter) for letter in text)
    found = _EXPRESSION.match(folded)
    if not found or _NOT_A_COMMENT.match(folded, found.end()):
        raise _unreadable(text, examples)
    terms = tuple(_term(*part.groups()) for part in _SIGNED_TERM.finditer(found.group()))
    if sum(term.count for term in terms if term.sides) > limits.DICE:
        raise RuleError("A roll can have {} dice at most.", limits.DICE)
    return Dice(terms), text[found.end() :].lstrip(" #,:.")


def _fold_letter(letter: str) -> str:
    folded = unicodedata.normalize("NFKC", letter).lower().translate(names.PUNCTUATION)
    return folded if len(folded) == 1 else letter


def _term(sign: str, count: str, sides: str, end: str | None, keep: str, number: str) -> Term:
    direction = -1 if sign == "-" else 1
    if number:
        return Term(direction, limits.within("A number", int(number)))
    dice = limits.within("The number of dice", int(count or 1), 1, limits.DICE)
    faces = 100 if sides == "%" else limits.within("A die's sides", int(sides), 1, limits.SIDES)
    kept = None if end is None else limits.within("The dice kept", int(keep or 1), 1, dice)
    return Term(direction, dice, faces, kept, end == "l")


def _unreadable(text: str, examples: str) -> RuleError:
    return RuleError("I can't read “{}” as dice. Try " + examples + ".", names.tidy(text))


def fixed(number: int) -> Roll:
    return Roll(Dice((Term(1, number),)), ((),), number)
