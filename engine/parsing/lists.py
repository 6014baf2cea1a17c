"""Lists typed in one go: skills, names and d66 rows."""

import re
from collections.abc import Callable
from typing import TypeVar

from engine import limits
from engine.errors import RuleError
from engine.parsing import names

# A comma inside brackets or in 1,000 belongs to the entry.
_ENTRY = re.compile(
    r"(?:\([^()\r\n]*\)|(?<=\d),(?=\d{3}(?:[cegps]p)?\b)|[^,;，；、،\r\n\u2028\u2029])+",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:[•·▪◦]\s*|(?:[-–—*]|\d+[.)]|and|&)\s+)")
_MOST_PARTS_OF_A_NAME = 4
T = TypeVar("T")
_RANKED = re.compile(r"(\d+) (.+)|(.+?)[ :=(+]+(\d+)\)?")
_INLINE_BULLET = re.compile(r" ?[•·▪◦] ?")
_RANK_FIRST = re.compile(r"\+?(\d+) ((?:\([^()]*\d[^()]*\)|\D)+)")
_RANK_LAST = re.compile(r" ?((?:\(\D[^()]*\d[^()]*\)|\D)+?)[ :=(+]+(\d+)\)?")
_SPELL = re.compile(r"spell ?(?:[-–—:] ?(.+)|\((.+)\))", re.IGNORECASE)
_RANDOM = re.compile(r"random(?: spell)?(?: ?\(.*\))?", re.IGNORECASE)


def entries(text: str) -> list[str]:
    pieces = (piece for line in lines(text) for piece in _ENTRY.findall(line))
    return bounded(
        [entry for entry in (_BULLET.sub("", piece.strip()) for piece in pieces) if entry]
    )


def people(text: str) -> list[str]:
    return bounded([name for entry in entries(text) for name in re.split(" (?:and|&) ", entry)])


def rejoined(parts: list[str], is_known: Callable[[str], bool]) -> list[str]:
    """Undo the splits that fell inside a known name, such as `Gnome, Deep`."""
    found, at = [], 0
    while at < len(parts):
        longest = min(at + _MOST_PARTS_OF_A_NAME, len(parts))
        ends = (end for end in range(longest, at + 1, -1) if is_known(", ".join(parts[at:end])))
        end = next(ends, at + 1)
        found.append(", ".join(parts[at:end]))
        at = end
    return found


def unseparated(name: str) -> str:
    """The form in which a name equals its `rejoined` parts."""
    return names.stem(" ".join(people(name)))


def whole(label: str, number: str, low: int, high: int) -> int:
    number = re.sub(r",(?=\d{3}\b)", "", number)
    if not number.isdecimal() or len(number) > 10:
        raise RuleError("{} must be a whole number from {} to {}.", label, low, f"{high:,}")
    return limits.within(label, int(number), low, high)


def skills(text: str) -> dict[str, int]:
    return dict(ranks(text))


def ranks(text: str) -> list[tuple[str, int]]:
    """`Sword Fighting 2, Climb 1`, or with the rank first as a character sheet has it."""
    return [
        (skill_name(name), whole("A rank", rank, 0, limits.STAT))
        for entry in entries(text) or [""]
        for name, rank in _ranked(entry.removesuffix("."))
    ]


def lines(text: str) -> list[str]:
    """Splits at line breaks and at bullets, because Discord flattens a pasted list to one line."""
    if len(text) > limits.LIST_TEXT:
        raise RuleError("A list can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    found: list[str] = []
    for line in map(names.tidy, filter(str.strip, text.splitlines())):
        if mark := re.match(r"(?:[-–—*]|(\d+)[.)]) ", line):
            again = r"\d+[.)] " if mark[1] else rf"{re.escape(mark[0])}"
            found += re.split(rf"(?:^|(?<![Ss]pell) ){again}(?![^(]*\))", line)
        else:
            found += _INLINE_BULLET.split(line)
    return bounded([line for line in found if line])


def bounded(entries: list[T]) -> list[T]:
    if len(entries) > limits.LIST_ENTRIES:
        raise RuleError("A list can have {} entries at most.", limits.LIST_ENTRIES)
    return entries


def skill_name(typed: str) -> str:
    """Drops the rulebook's prefix: `Spell – Sleep` becomes `Sleep`."""
    name = names.tidy(typed).removesuffix(".")
    if found := _SPELL.fullmatch(name):
        name = found[1] or found[2]
    return "Random" if _RANDOM.fullmatch(name) else names.clean(name)


def _ranked(entry: str) -> list[tuple[str, str]]:
    for pattern, name, rank in ((_RANK_FIRST, 2, 1), (_RANK_LAST, 1, 2)):
        run: list[re.Match[str]] = []
        while found := pattern.match(
            entry, at := run[-1].end() if run else 0, at + limits.NAME * 2
        ):
            run.append(found)
        if run and run[-1].end() == len(entry):
            return [(each[name], each[rank]) for each in run]
    if found := _RANKED.fullmatch(entry[: limits.TEXT]):
        return [(found[2] or found[3], found[1] or found[4])]
    raise RuleError(
        "“{}” needs a name and a rank. Try `Sword Fighting 2, Climb 1`; rank 0 removes.",
        entry[: limits.TEXT],
    )
