"""Durations: `3 rounds`, `3r`, `d6 days`, `next turn`, `scene`."""

import re
from dataclasses import dataclass
from typing import Literal

from engine import limits
from engine.errors import RuleError
from engine.parsing import dice, names

Until = Literal[
    "turns", "rounds", "seconds", "scene", "session", "luck", "permanent", "ended", "rest"
]

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MONTH = 30 * DAY

_UNITS: list[tuple[str, Until, int]] = [
    ("t turn", "turns", 1),
    ("r rd rnd round", "rounds", 1),
    ("s sec second", "seconds", 1),
    ("min minute", "seconds", MINUTE),
    ("h hr hour", "seconds", HOUR),
    ("d day", "seconds", DAY),
    ("w wk week", "seconds", 7 * DAY),
    ("mo month", "seconds", MONTH),
    ("y yr year", "seconds", 12 * MONTH),
]
_BY_SPELLING = {word: (until, size) for words, until, size in _UNITS for word in words.split()}
_UNCOUNTED: dict[str, Until] = {
    "scene": "scene",
    "session": "session",
    "permanent": "permanent",
    "permanently": "permanent",
    "forever": "permanent",
    "ended": "ended",
    "rest": "rest",
}
_FILLER = re.compile(r"\b(?:until|the|end|of|their|your|this|next|for|an?|one|game)\b|\.$")
_BETWEEN_PARTS = re.compile(r"(?<=[a-z]{2}),? (?:and )?(?=\d)")  # 1 day 2 hours
_EXAMPLES = "`3 rounds`, `next turn`, `d6 days`, `2 hours`, `scene` or `session`"


@dataclass(frozen=True)
class Duration:
    until: Until
    amount: int = 0
    roll: dice.Roll | None = None


def read(text: str, rng: dice.Rng) -> Duration:
    typed = names.clean(text, "A duration")
    folded = _FILLER.sub("", names.fold(typed)).strip()
    if folded in _UNCOUNTED:
        return Duration(_UNCOUNTED[folded])
    parts = [_part(part, typed, rng) for part in _BETWEEN_PARTS.split(folded)]
    if len(parts) > 1 and any(part.until != "seconds" for part in parts):
        raise RuleError("Turns and rounds go on their own. Try " + _EXAMPLES + ".")
    amount = sum(part.amount for part in parts)
    if amount > limits.MONTHS * MONTH:
        raise RuleError("The longest length of time is {} months.", limits.MONTHS)
    return Duration(parts[0].until, amount, next((part.roll for part in parts if part.roll), None))


def _part(folded: str, typed: str, rng: dice.Rng) -> Duration:
    found = re.fullmatch(r"(.*?) ?([a-z]+)", folded)
    number, word = found.groups() if found else ("", "")
    if word == "m":
        raise RuleError("“{}” could be minutes or months. Try `5 min` or `5 months`.", typed)
    unit = _BY_SPELLING.get(word) or _BY_SPELLING.get(word.removesuffix("s"))
    if unit is None:
        raise RuleError("I can't read “{}” as a length of time. Try " + _EXAMPLES + ".", typed)
    until, size = unit
    roll = dice.parse(number or "1", _EXAMPLES).roll(rng)
    if roll.total < 1 and (roll.dice.is_fixed or roll.dice.terms[0].sign < 0):
        raise RuleError("A length of time must be at least 1. Try " + _EXAMPLES + ".")
    return Duration(until, max(roll.total, 1) * size, None if roll.dice.is_fixed else roll)
