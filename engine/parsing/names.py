"""Cleaning and matching the names that people type."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from engine import limits
from engine.errors import RuleError

T = TypeVar("T")

PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛ʼ′´`", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("⁄∕", "/")
    | {"×": "x"}
)
# Controls, direction overrides and zero-width spaces. Joiners stay: emoji and scripts need them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff]"
)
_IGNORED_IN_MATCHING = re.compile("[\u0300-\u036f\u200c\u200d\ufe0e\ufe0f\u3164\u1160\u2800]")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w{2,32}:)\d{15,20}>")
_PLURAL = re.compile(
    r"(?:(?<=[cs]h)es|(?<=x)es|(?<=ss)es|ies|(?<=l)ves|(?<=kni)ves|(?<![su'])s)(?= of | ?\(|$)"
)
_SINGULAR_ENDS = {"ies": "y", "ves": "f"}


def tidy(text: str) -> str:
    """One line of printable text, otherwise as typed. A custom emoji becomes its name."""
    printable = _CUSTOM_EMOJI.sub(r"\1", _UNPRINTABLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", printable).split())


def fold(text: str) -> str:
    """The form in which two spellings of one thing are equal."""
    decomposed = unicodedata.normalize("NFKD", tidy(text).translate(PUNCTUATION)).casefold()
    return " ".join(_IGNORED_IN_MATCHING.sub("", decomposed).translate(PUNCTUATION).split())


# `fold` with a cache, because stored names are folded again on every command.
key = lru_cache(maxsize=4 * limits.LIBRARY_ENTRIES)(fold)


def clean(text: str, what: str = "A name", limit: int = limits.NAME) -> str:
    result = tidy(text)
    if len(result) > limit:
        raise RuleError("{} can have {} characters at most; that has {}.", what, limit, len(result))
    if not fold(result):
        raise RuleError("{} cannot be blank.", what)
    return result


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"


def joined(*parts: object, by: str = ", ") -> str:
    """Only those that are words, so that a part can be `condition and "words"`."""
    return by.join(part for part in parts if part and isinstance(part, str))


def listed(names: Sequence[str], conjunction: str = "and", most: int = 8) -> str:
    if len(names) > most:
        return f"{', '.join(names[: most - 1])} {conjunction} {len(names) - most + 1} others"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}"


def matches(
    typed: str, options: Iterable[T], name: Callable[[T], str] = str, *, by_word: bool = False
) -> list[T]:
    """The options that `typed` could mean, by the first of these rules that finds any:

    1. The exact name.
    2. Names that start with it.
    3. The same name ignoring spaces, apostrophes and plurals, so `orc2` finds Orc 2.
    4. With `by_word`, the only name that has those words, so `armour` finds plate armour.
    """
    wanted, options = key(clean(typed)), list(options)
    starting = [option for option in options if key(name(option)).startswith(wanted)]
    if starting:
        return [option for option in starting if key(name(option)) == wanted] or starting
    root, stems = stem(wanted), [(stem(name(option)), option) for option in options]
    joined = stem(_run_together(wanted))
    alike = [
        option
        for each, option in stems
        if each == root or stem(_run_together(name(option))) == joined
    ]
    if alike or not by_word:
        return alike
    worded = [option for each, option in stems if _words(root) in _words(each)]
    return worded if len({key(name(option)) for option in worded}) == 1 else []


def _run_together(name: str) -> str:
    return key(name).replace(" ", "").replace("'", "")


def singular(name: str) -> str:
    """`torch` for `torches`, and `vial of ink` for `vials of ink`."""
    one = _PLURAL.sub(lambda end: _SINGULAR_ENDS.get(end[0], ""), name, count=1)
    return re.sub(r"\b([Kk]ni)f\b", r"\1fe", re.sub(r"\b([pt]|cook|zomb)y\b", r"\1ie", one))


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def _words(text: str) -> str:
    return f" {' '.join(re.split(r'[ ,.()]+', text)).strip()} "


def match(
    typed: str, options: Iterable[T], name: Callable[[T], str] = str, *, by_word: bool = False
) -> T | None:
    """The one option meant, or None. An ambiguous prefix is refused."""
    found = matches(typed, options, name, by_word=by_word)
    candidates = list({key(name(option)): name(option) for option in found}.values())
    if len(candidates) > 1:
        raise RuleError(
            "“{}” could be {}. Type more of the name.", tidy(typed), listed(candidates, "or")
        )
    return found[0] if found else None


def choose(typed: str, options: Sequence[str], what: str) -> str:
    found = match(typed, options)
    if found is None:
        raise RuleError(
            "“{}” is not a {}. Choose {}.", tidy(typed), what, listed(options, "or", most=25)
        )
    return found


def slug(name: str) -> str:
    """An id made from a name."""
    return fold(name).replace("'", "").replace(" ", "-")


@lru_cache(maxsize=4 * limits.LIBRARY_ENTRIES)
def stem(text: str) -> str:
    """The form in which a singular and its plural are equal. It is not always a word."""
    singular = re.sub(r"(?<=[^\Ws])s\b", "", fold(text))
    return re.sub(r"(?<=\w\w)(ie|ve|e)\b", lambda end: _ENDS[end[1]], singular)


_ENDS = {"ie": "y", "ve": "f", "e": ""}


def tag(name: str) -> int:
    """A short number that identifies a name in a button's id."""
    return _checksum(name)


@lru_cache(maxsize=4096)
def _checksum(name: str) -> int:
    return zlib.crc32(key(name).encode())
