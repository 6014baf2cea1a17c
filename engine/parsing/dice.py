"""Reading and rolling dice: `2d6+1`, `d66`, `4d6kh3`."""

from functools import lru_cache

from engine import limits
from engine.errors import RuleError
from engine.parsing import names
from engine.parsing.expressions import Dice, Rng, Roll, Term
from engine.parsing.notation import Reader

__all__ = ["Dice", "Rng", "Roll", "Term"]

EXAMPLES = "`2d6+1`, `d3`, `d66` or `2d20kh1`"
_AMOUNTS = "`4` or `d6+1`"


def die(rng: Rng, sides: int = 6) -> int:
    return rng.randint(1, sides)


def two_d6(rng: Rng) -> tuple[int, int]:
    return die(rng), die(rng)


def d66(rng: Rng) -> int:
    return 10 * die(rng) + die(rng)


def roll(text: str, rng: Rng) -> Roll:
    return parse(text).roll(rng)


@lru_cache(maxsize=2048)
def mean(text: str) -> float:
    """Halfway between the least and the most, which for plain dice is exact."""
    read = parse(text)
    least = read.value(lambda term: term.keep or term.count - term.drop)
    return (least + read.value(lambda term: (term.keep or term.count - term.drop) * term.sides)) / 2


def fixed(number: int) -> Roll:
    return Roll(Dice((Term(1, number),)), ((),), number)


def parse(text: str, examples: str = EXAMPLES) -> Dice:
    return _parsed(text, examples)


@lru_cache(maxsize=512)  # a condition's damage is read again every round
def _parsed(text: str, examples: str) -> Dice:
    return _reader(text, examples, commented=False).read()[0][0]


def parse_amount(text: str) -> Dice:
    """A number or dice for damage or healing. A negative amount is refused."""
    return _not_negative(parse(text, _AMOUNTS), text)


def parse_amount_with_comment(text: str) -> tuple[Dice, str]:
    try:
        dice, comment = parse(text, _AMOUNTS), ""  # words such as `damage` are no comment
    except RuleError:
        dice, comment = parse_with_comment(text, _AMOUNTS)
    return _not_negative(dice, text), comment


def _not_negative(dice: Dice, text: str) -> Dice:
    if is_negative(dice):
        raise RuleError(
            "“{}” is negative, and an amount cannot be. Try " + _AMOUNTS + ".", names.tidy(text)
        )
    return dice


def parse_with_comment(text: str, examples: str = EXAMPLES) -> tuple[Dice, str]:
    (dice,), comment = _reader(text, examples, commented=True).read()
    return dice, comment


def parse_several(text: str) -> tuple[list[Dice], str]:
    """Reads what `/roll` takes: one or more rolls, perhaps repeated, and a comment."""
    return _reader(text, EXAMPLES, commented=True).read(repeats=True)


def is_negative(dice: Dice) -> bool:
    return dice.terms[0].sign < 0 or (dice.is_fixed and dice.value() < 0)


def _reader(text: str, examples: str, *, commented: bool) -> Reader:
    typed = names.tidy(text) and names.clean(text, "A roll", limits.TEXT)
    return Reader(typed, examples, commented=commented)
