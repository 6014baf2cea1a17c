"""Durations: `3 rounds`, `3r`, `d6 days`, `next turn`, `scene`."""

import contextlib
import re
from dataclasses import dataclass
from typing import Literal

from engine import limits
from engine.errors import RuleError, quoting
from engine.parsing import dice, names, numbers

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
_EXAMPLES = "`3 rounds`, `next turn`, `d6 days`, `2 hours`, `scene` or `session`"
# Exactly when a duration in turns or rounds ends:
#   start  just before the bearer's next turn
#   this   at the end of the current turn, whoever has it
#   own    at the end of the bearer's turn, even one that has already begun
#   next   at the end of the next round; the amount counts the current round too
Edge = Literal["start", "this", "own", "next"]
_UNCOUNTED: dict[str, Until] = {
    "scene": "scene",
    "encounter": "scene",
    "combat": "scene",
    "fight": "scene",
    "battle": "scene",
    "session": "session",
    "permanent": "permanent",
    "permanently": "permanent",
    "forever": "permanent",
    "ended": "ended",
    "dispelled": "ended",
    "removed": "ended",
    "rest": "rest",
    "long rest": "rest",
}
_PHRASE = re.compile(
    r"(?:lasts )?(?:for |(?P<until>until |till |to ))?(?:the )?"
    r"(?:(?P<edge>end|start|beginning|rest) of )?(?:the )?"
    r"(?P<own>(?:your|their|its|his|her|my|(?:target|caster)'s) )?"
    r"(?:(?P<which>this|current|next) )?(?:game )?(?P<rest>.*?)(?P<ends> ends)?\.?"
)
_AFTER_A_NAME = re.compile(
    r"(?<=\S)(?: ?[(:,] ?| [-–—] | (?=d?\d|(?:for|until|till|next) ))", re.IGNORECASE
)
_PART = re.compile(
    r"(?:,? and |,? ?)(?P<number>.*?) ?(?P<unit>(?:(?<=[\d)])|\b)[a-z]+)(?= |,|$|(?<=[^d])\d)"
)


@dataclass(frozen=True)
class Duration:
    until: Until
    amount: int = 0
    roll: dice.Roll | None = None
    edge: Edge | None = None


def read(text: str, rng: dice.Rng) -> Duration:
    typed = names.clean(text, "A duration", 2 * limits.NAME)
    folded = re.sub(r"\bhalf an hour", "30 min", names.fold(typed))
    phrase = _PHRASE.fullmatch(numbers.WORDS.sub(numbers.in_digits, folded))
    assert phrase
    rest = re.sub(r"\b(an?|1) game ", r"\1 ", phrase["rest"])
    starts, following = phrase["edge"] in ("start", "beginning"), phrase["which"] == "next"
    if until := _UNCOUNTED.get(re.sub(r"^(?:an?|1) ", "", rest)):
        # "The start of the next scene" is the end of this one. Any other edge cannot be tracked.
        if (phrase["edge"] or phrase["ends"]) and starts != following and until != "rest":
            raise _unreadable(typed, phrase["edge"] or "ends")
        return Duration(until)
    if rest == "turn":
        return Duration("turns", 1, edge=_turn_edge(phrase, starts))
    if rest == "round":
        whole = phrase["edge"] or phrase["ends"] or not phrase["until"]
        beyond = following and bool(whole) and not starts
        return Duration("rounds", 2, edge="next") if beyond else Duration("rounds", 1)
    if starts or phrase["which"] in ("this", "current") or (phrase["edge"] and rest.isalpha()):
        raise _unreadable(typed, rest)
    with quoting(typed):
        return _counted(rest, typed, rng)


def split_off(text: str) -> tuple[str, str | None]:
    """A name, and the duration that ends it: `Poisoned 1 minute`, `Blind (until next turn)`."""

    class AnyDice:
        def randint(self, a: int, b: int, /) -> int:
            return a

    for found in _AFTER_A_NAME.finditer(text):
        lasts = text[found.end() :]
        if "(" in found[0]:
            lasts = lasts.removesuffix(")")
        with contextlib.suppress(RuleError):
            read(lasts, AnyDice())
            return text[: found.start()], lasts
    return text, None


def real_time(text: str) -> int:
    """Seconds on the wall clock, or 0 for `off`."""
    if names.fold(text) in ("off", "none", "never", "0"):
        return 0

    class NoDice:
        def randint(self, a: int, b: int, /) -> int:
            raise refusal

    refusal = RuleError(
        "“{}” must be `off`, or a real time from 1 minute to a year, such as `12 hours`.",
        names.tidy(text)[: limits.TEXT],
    )
    try:
        # In the game a bare `m` may be months, but nobody waits months for a nudge.
        span = read(re.sub(r"(?<=\d) ?m\b", " min", text), NoDice())
    except RuleError:
        raise refusal from None
    if span.until != "seconds" or not MINUTE <= span.amount <= 366 * DAY:
        raise refusal
    return span.amount


def in_words(seconds: int, most: int = 5) -> str:
    """Such as `2 days 3 hours`, keeping only the `most` largest units."""
    parts = []
    for unit, size in (
        ("month", MONTH),
        ("day", DAY),
        ("hour", HOUR),
        ("minute", MINUTE),
        ("second", 1),
    ):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"1 {unit}" if count == 1 else f"{count:,} {unit}s")
    return " ".join(parts[:most])


def _turn_edge(phrase: re.Match[str], starts: bool) -> Edge | None:
    if starts or phrase["which"] == "next":
        return "start" if starts else None
    if phrase["own"]:
        return "own"
    return "this" if phrase["which"] or phrase["edge"] else None


def _counted(rest: str, typed: str, rng: dice.Rng) -> Duration:
    parts: list[Duration] = []
    while rest or not parts:
        found = _PART.match(re.sub(r"^((?:,? and |,? ?))an? ", r"\g<1>1 ", rest))
        if not found:
            raise _unreadable(typed, rest)
        rest, word = found.string[found.end() :], found["unit"]
        if word == "m" and not parts:
            raise RuleError("“{}” could be minutes or months. Try `5 min` or `5 months`.", typed)
        word = "min" if word == "m" else word
        unit = _BY_SPELLING.get(word) or _BY_SPELLING.get(word.removesuffix("s"))
        if unit is None or (parts and not found["number"]):
            raise _unreadable(typed, found[0] + rest)
        parts.append(_part(found["number"] or "1", *unit, rng))
    if len(parts) > 1 and any(part.until != "seconds" for part in parts):
        raise RuleError("Turns and rounds go on their own. Try " + _EXAMPLES + ".")
    amount = sum(part.amount for part in parts)
    if amount > limits.MONTHS * MONTH:
        raise RuleError("The longest length of time is {} months.", limits.MONTHS)
    return Duration(parts[0].until, amount, next((part.roll for part in parts if part.roll), None))


def _part(number: str, until: Until, size: int, rng: dice.Rng) -> Duration:
    roll = dice.parse(number, _EXAMPLES).roll(rng)
    if roll.total < 1 and (roll.dice.is_fixed or dice.is_negative(roll.dice)):
        raise RuleError("A length of time must be at least 1. Try " + _EXAMPLES + ".")
    if (
        any(sign == "/" for term in roll.dice.terms for sign, _ in term.factors)
        and roll.dice.is_fixed
    ):
        raise RuleError("Use a smaller unit in place of a fraction. Try " + _EXAMPLES + ".")
    return Duration(until, max(roll.total, 1) * size, None if roll.dice.is_fixed else roll)


def _unreadable(typed: str, part: str) -> RuleError:
    place = ": I am lost at “{}”" if part.strip() not in ("", names.fold(typed)) else ""
    return RuleError(
        "I can't read “{}” as a length of time" + place + ". Try " + _EXAMPLES + ".",
        typed,
        part.strip(),
    )
