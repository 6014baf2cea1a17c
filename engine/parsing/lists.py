"""Lists typed in one go: skills, names and d66 rows."""

import re

from engine import limits
from engine.errors import RuleError
from engine.parsing import names

# A comma inside brackets or in 1,000 belongs to the entry.
_ENTRY = re.compile(r"(?:\([^()\r\n]*\)|(?<=\d),(?=\d{3}\b)|[^,;，；、،\r\n\u2028\u2029])+")
_BULLET = re.compile(r"^(?:[•·▪◦]\s*|(?:[-–—*]|\d+[.)]|and|&)\s+)")
_RANKED = re.compile(r"(\d+) (.+)|(.+?)[ :=(+]+(\d+)\)?")


def entries(text: str) -> list[str]:
    if len(text) > limits.LIST_TEXT:
        raise RuleError("A list can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    found = (_BULLET.sub("", names.tidy(entry)) for entry in _ENTRY.findall(text))
    return [entry for entry in found if entry]


def people(text: str) -> list[str]:
    return [name for entry in entries(text) for name in re.split(" (?:and|&) ", entry)]


def whole(label: str, number: str, low: int, high: int) -> int:
    number = re.sub(r",(?=\d{3}\b)", "", number)
    if not number.isdecimal() or len(number) > 10:
        raise RuleError("{} must be a whole number from {} to {}.", label, low, f"{high:,}")
    return limits.within(label, int(number), low, high)


def skills(text: str) -> dict[str, int]:
    return dict(ranks(text))


def ranks(text: str) -> list[tuple[str, int]]:
    """`Sword Fighting 2, Climb 1`, or with the rank first as a character sheet has it."""
    read = []
    for entry in entries(text) or [""]:
        found = _RANKED.fullmatch(entry[: limits.TEXT])
        if not found:
            raise RuleError(
                "“{}” needs a name and a rank. Try `Sword Fighting 2, Climb 1`; rank 0 removes.",
                entry[: limits.NAME],
            )
        name = names.clean(found[2] or found[3])
        read.append((name, whole("A rank", found[1] or found[4], 0, limits.STAT)))
    return read
