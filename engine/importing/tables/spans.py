"""The numbers of a table: the span of faces that picks a row, and the die that it states."""

import re
from typing import NamedTuple

from engine.importing import markdown
from engine.parsing import names

_DASH = "[-‐‑‒–—―−]"
_SPAN = (
    rf"(?P<under>(?:<=|≤) ?)?(?P<low>\d{{1,4}})(?:\.0\b)?"
    rf"(?: ?(?:{_DASH}{{1,2}}|\.\.|to) ?(?P<high>\d{{1,4}})(?![\dd])"
    r"|(?P<over>\+| or (?:more|higher|above))|(?P<less> or (?:less|lower|below)))?"
)
_CELL = re.compile(rf"{_SPAN}(?(high)%?)[.):]?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_PAIR = re.compile(r"(\d{1,3})(?:, ?| or )(\d{1,3})")
_OR_LESS = re.compile(rf"(?<=\d){_DASH}$")
_LINE = re.compile(
    rf"(?:[-*+•] +)?[(\[]?(?P<bold>\*\*|__)?{_SPAN}"
    rf"(?:\*\*|__)?(?:(?P<mark>[.):\]]+(?!\d)|[,;\t](?!\d{{3}})| {_DASH}(?= ))(?:\*\*|__)?|\s|$)",
    re.IGNORECASE,
)
DIE = r"\d{0,2}d(?:\d{1,4}|%)(?: ?[-+] ?\d{0,2}d?\d{1,3})?"
_DIE_AT_AN_END = re.compile(
    rf"^(?:dice: ?|roll (?:an? )?)?\(?({DIE})\)?(?!\w)|(?<!\w)(?:roll (?:an? )?)?\(?({DIE})\)?:?$",
    re.IGNORECASE,
)


class Span(NamedTuple):
    low: int
    high: int
    open_below: bool = False
    open_above: bool = False


class Numbered(NamedTuple):
    span: Span
    text: str
    marked: bool  # its number is set off, as in `3. Orcs`, so it cannot be a count


def of_cell(cell: str) -> Span | None:
    if not _DIGIT.search(cell, 0, 60):  # most cells have none, and unmarking is slow
        return None
    said = names.tidy(markdown.unmarked(cell[:60]))
    if (pair := _PAIR.fullmatch(said)) and int(pair[2]) == int(pair[1]) + 1:
        return Span(int(pair[1]), int(pair[2]))
    found = _CELL.fullmatch(_OR_LESS.sub(" or less", said))
    return _span(found) if found else None


def of_line(line: str) -> Numbered | None:
    found = _LINE.match(line := line.strip())
    if found is None:
        return None
    return Numbered(_span(found), line[found.end() :].strip(), bool(found["mark"] or found["bold"]))


def _span(found: re.Match[str]) -> Span:
    high = _face(found["high"] or found["low"])
    low = int(found["low"]) if found["high"] else high
    return Span(low, high, bool(found["under"] or found["less"]), bool(found["over"]))


def _face(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def die_and_title(text: str) -> tuple[str | None, str]:
    """Splits `d6 Smells` or `Smells (2d6)`."""
    found = _DIE_AT_AN_END.search(text)
    rest = _DIE_AT_AN_END.sub("", text, count=1)
    return (found[1] or found[2]) if found else None, rest.strip(" :,;|-–—")
