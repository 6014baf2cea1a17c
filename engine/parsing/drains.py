"""Sanity drains: a named source, or `automatic/failure`."""

import re
from dataclasses import dataclass, replace

from engine import limits
from engine.errors import RuleError, quoting
from engine.parsing import dice, names

SOURCES = {
    "Dead body": "0/1",
    "Butchered body": "0/d3",
    "Ghost": "1/d3+1",
    "Body horror": "1/d6",
    "Cutroika": "6/6d6",
}
_ALIASES = {"Catroika": "Cutroika"}
_EXAMPLES = "`Ghost`, `1/d6` or `d3`"
_LABEL = r"(?:san(?:ity)?|stability)(?: points?)?(?: (?:loss|cost|check|test|roll|damage|drain))?"
# `SAN 1/1D8`, `Sanity Loss: 1/1D8 Sanity points to see a ghoul.`
_LABELLED = re.compile(
    rf"(?:(?:lose|costs?) )?(?:{_LABEL}\b[: ]*)?(?P<drain>.*?)(?: ?{_LABEL})?"
    r"(?: (?:to see|for seeing|on seeing|for|from) (?P<sight>\D+?))?\.?",
    re.IGNORECASE,
)
_NAMED = re.compile(r"(?P<name>[^\d(:]+?) ?(?:\((?P<drain>.*)\)|: ?(?P<rest>.*))")
_SLASH = re.compile(r"/(?![^(\[]*[)\]])")  # a slash inside brackets is division


@dataclass(frozen=True)
class Drain:
    automatic: dice.Dice
    failure: dice.Dice
    source: str | None = None

    def __str__(self) -> str:
        return f"{self.automatic}/{self.failure}"


def describe(source: str) -> str:
    """How a source is offered in a menu. `parse` reads this form too."""
    return f"{source} ({SOURCES[source]})"


def parse(text: str) -> Drain:
    typed = names.clean(text, "A source", limits.TEXT)
    if not any(letter.isnumeric() for letter in typed):
        found = names.match(typed[: limits.NAME], [*SOURCES, *_ALIASES])
        if found is None:
            raise _unreadable(typed)
        source = _ALIASES.get(found, found)
        return replace(parse(SOURCES[source]), source=source)
    said, name = _unlabelled(typed)
    parts = _SLASH.split(names.fold(said))
    if len(parts) > 2 or not all(part.strip() for part in parts):
        raise _unreadable(typed)
    with quoting(typed):
        automatic, failure = (dice.parse(part, _EXAMPLES) for part in ["0", *parts][-2:])
    if dice.is_negative(automatic) or dice.is_negative(failure):
        raise RuleError("“{}” is negative, and a drain cannot be. Try " + _EXAMPLES + ".", typed)
    known = (source for source in SOURCES if names.key(source) == names.key(name or ""))
    drain = Drain(automatic, failure, next(known, name))
    names.clean(str(drain), "A drain")  # it is stored in this form, and read again
    return drain


def loss(automatic: int, failure: int, *, adds: bool) -> int:
    """What a test costs. For a pass, `failure` is 0."""
    parts = max(automatic, 0), max(failure, 0)
    return sum(parts) if adds else max(parts)


def _unreadable(typed: str) -> RuleError:
    return RuleError(
        "“{}” is not a source or a drain. Name {}, or type a drain such as `1/d6`: "
        "what a pass costs, then what a failure costs.",
        typed,
        names.listed(list(SOURCES), "or"),
    )


def _unlabelled(typed: str) -> tuple[str, str | None]:
    """Strips labels such as `SAN`. Returns the drain, and its source if the text names one."""
    name = None
    if named := _NAMED.fullmatch(typed.removesuffix(".")):
        typed = named["drain"] or named["rest"] or ""
        name = None if re.fullmatch(_LABEL, named["name"], re.IGNORECASE) else named["name"]
    found = _LABELLED.fullmatch(typed)
    assert found
    sight = found["sight"] and found["sight"][0].upper() + found["sight"][1:]
    return found["drain"], ": ".join(filter(None, (name, sight))) or None
