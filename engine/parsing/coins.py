"""Coins by their many names, and sums of them: `+12 gp`, `3 gold, 5 silver`, `2d6 pence`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from engine import limits
from engine.errors import RuleError
from engine.parsing import dice, names, numbers
from engine.parsing.expressions import Rng

# `plain` is for coins whose metal is not said.
Metal = Literal["copper", "silver", "electrum", "gold", "platinum", "plain"]

_PIECES = r"(?:s| pieces?| coins?)?"
_NAMES: dict[Metal, str] = {
    "copper": rf"cps?|copper{_PIECES}",
    "silver": rf"sps?|silver{_PIECES}|(?:silver )?(?:pence|penny|pennies)",
    "electrum": rf"ep|electrum{_PIECES}",
    "gold": rf"gps?|gold{_PIECES}",
    "platinum": rf"pp|platinum{_PIECES}",
    "plain": "coins?",
}
_SHORT: dict[str, Metal] = {"c": "copper", "s": "silver", "g": "gold", "plat": "platinum"}
_SIGNS = str.maketrans("➕➖", "+-")
_PART = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?:(?P<dice>\d*d\d+(?: ?[-+x*] ?\d+(?!\d|d\d))*)"
    r"|(?P<number>(?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.\d\d?)?))"
    r"(?: ?(?P<coin>(?!and\b)[a-z]+(?: (?!and\b|d\d)[a-z]+)?))?\.?"
    r"(?(coin) ?(?:[,;&] ?)?(?:and )?|$)"
)


@dataclass(frozen=True)
class Sum:
    sign: str  # as typed, so it may be empty
    parts: tuple[tuple[Metal, Fraction], ...]


@lru_cache(maxsize=4096)
def metal_of(name: str) -> Metal | None:
    """By the whole name, so a `lucky penny` is a keepsake."""
    return next((m for m, words in _NAMES.items() if re.fullmatch(words, names.key(name))), None)


def read(typed: str, rng: Rng, examples: str) -> Sum:
    typed = names.clean(typed, "An amount", limits.NAME)
    text = numbers.WORDS.sub(numbers.in_digits, names.fold(typed).translate(_SIGNS))
    found: list[re.Match[str]] = []
    while (at := found[-1].end() if found else 0) < len(text):
        part = _PART.match(text, at)
        if part is None or (found and not part["coin"]):
            raise RuleError("I can't read “{}” as money. Try " + examples + ".", typed)
        found.append(part)
    sign = found[0]["sign"]
    if any(part["sign"] not in ("", sign or "+") for part in found):
        raise RuleError("“{}” both gains and spends. Do one at a time.", typed)
    return Sum(sign, tuple((_metal(part["coin"], examples), _count(part, rng)) for part in found))


def _metal(word: str | None, examples: str) -> Metal:
    if word is None:
        return "plain"
    if metal := metal_of(word) or _SHORT.get(word):
        return metal
    raise RuleError("“{}” is no coin that I know. Try " + examples + ".", word)


def _count(part: re.Match[str], rng: Rng) -> Fraction:
    if part["dice"]:
        return Fraction(max(dice.roll(part["dice"], rng).total, 0))
    return Fraction(re.sub("[, ]", "", part["number"]))
