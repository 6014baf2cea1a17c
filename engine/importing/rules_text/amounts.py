"""Amounts as stat blocks print them: `7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage`."""

import re
from functools import lru_cache

from engine.errors import RuleError
from engine.importing.rules_text.wording import TYPE, pattern, types_in
from engine.parsing import dice

_SIGN = r"(?:[-+]|plus(?= \d\d?d\d\d?\)))"
_DICE = rf"\d{{0,3}} ?d ?\d{{1,4}}(?: ?{_SIGN} ?\d{{1,4}}(?:d\d{{1,4}})?){{0,3}}"
AMOUNT = rf"(?<![\w(])(?:(?:\d{{1,4}} ?)?\( ?{_DICE} ?\)|{_DICE}|\d{{1,4}})"
# Either of `fire` and `damage` is enough, since misprints drop one or the other.
_KIND = (
    rf"(?:(?:non)?magical )?{TYPE}(?:(?:, {TYPE}){{0,9}},? or {TYPE})?(?: damage)?"
    r"|(?:(?!ongoing|less|more)[a-z]{1,15} )?damage"
)
PART = rf"{AMOUNT} ?(?:points of )?(?:{_KIND})\b"
DAMAGE = rf"{PART}(?:,? (?:plus|and|\+) {PART}){{0,5}}"
_PART = pattern(rf"({AMOUNT}) ?(?:points of )?({_KIND})\b")
_CLOSED_LATE = pattern(rf"(\d ?\( ?{_DICE}) ({_KIND})\)")


def mended(text: str) -> str:
    """Moves the bracket of `7 (2d6 fire damage)` back to the end of the dice."""
    return _CLOSED_LATE.sub(r"\1) \2", text)


def amount(printed: str, notes: list[str]) -> str | None:
    """The dice. They are believed over the average that is printed before them."""
    average, _, rolled = re.sub(r"[ )]", "", printed.replace("plus", "+")).rpartition("(")
    try:
        read, mean = _rollable(rolled)
    except RuleError:
        notes.append(f"“{printed}” cannot be rolled, and is left out")
        return None
    if average and int(average) != max(mean, 1):
        notes.append(f"{average} is not the average of {read}, so the dice are taken")
    return read


def damage(printed: str, notes: list[str]) -> str | None:
    parts = []
    for found in _PART.finditer(printed):
        if rolled := amount(found[1], notes):
            first, choice, _ = found[2].lower().replace(",", " or ").partition(" or ")
            kinds = types_in(first)
            if choice:
                notes.append(f"of a choice of damage, {first} is taken")
            parts.append(f"{rolled} {kinds[0]}" if kinds else rolled)
    return total(parts, notes)


def total(parts: list[str], notes: list[str]) -> str | None:
    # A type covers all the dice before it, so a part that has none goes last.
    parts = sorted(parts, key=lambda part: not part[-1].isalpha())
    try:
        return _rollable(" + ".join(parts))[0] if parts else None
    except RuleError:
        notes.append("its damage is too much to roll, and is left out")
        return None


@lru_cache(maxsize=4096)  # a bestiary prints the same few dice again and again
def _rollable(text: str) -> tuple[str, int]:
    """As it is stored, and its average."""
    return str(dice.parse_amount(text)), int(dice.mean(text))
