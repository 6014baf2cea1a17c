"""Sanity drains: a named source, or `automatic/failure`."""

from dataclasses import dataclass

from engine import limits
from engine.errors import RuleError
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
    typed = names.clean(text, "A source", limits.NAME)
    folded = names.fold(typed)
    source = next((name for name in SOURCES if names.key(describe(name)) == folded), None)
    if source is None and not any(letter.isdigit() for letter in folded):
        found = names.match(typed, [*SOURCES, *_ALIASES])
        if found is None:
            raise _unreadable(typed)
        source = _ALIASES.get(found, found)
    parts = (SOURCES[source] if source else folded).split("/")
    if len(parts) > 2 or not all(part.strip() for part in parts):
        raise _unreadable(typed)
    automatic, failure = (dice.parse(part, _EXAMPLES) for part in ["0", *parts][-2:])
    if automatic.terms[0].sign < 0 or failure.terms[0].sign < 0:
        raise RuleError("A drain cannot be negative. Try " + _EXAMPLES + ".")
    drain = Drain(automatic, failure, source)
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
