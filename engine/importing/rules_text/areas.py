"""How many an area usually catches, since there is no map."""

from math import ceil

from engine import limits
from engine.importing.rules_text.wording import FEET, pattern

_SIZE = rf"\b(\d{{1,4}}){FEET}"
_MANY = pattern(r"\b(?:each|every|any|all|those) [\w -]{0,20}?(?:creature|target|humanoid|enem)")
# Each shape, and the feet of it that catch one creature.
_SHAPES = [
    (pattern(source), feet)
    for source, feet in (
        (rf"{_SIZE}[ -]cone", 10),
        (rf"{_SIZE}(?:-long,? \d{{1,3}}{FEET}-wide)?[ -]line", 30),
        (rf"\b(?:line|wall)\b[\w ,]{{0,40}}? {_SIZE} long", 30),
        (rf"{_SIZE}[ -](?:cube|square|radius|sphere|emanation)", 5),
        (rf"\b(?:each|every|all|creatures)\b[\w ',-]{{0,60}}? within {_SIZE}", 5),
    )
]


def caught(text: str) -> int:
    """0 if the text is about one target."""
    for shape, feet in _SHAPES:
        if (found := shape.search(text)) and int(found[1]) >= 5:
            return min(max(ceil(int(found[1]) / feet), 1), limits.COMBATANTS)
    return 1 if _MANY.search(text) else 0
