"""How many an area usually catches, since there is no map."""

from math import ceil

from engine import limits
from engine.importing.rules_text.wording import FEET, NUMBER, number, pattern

_SIZE = rf"\b(\d{{1,4}}){FEET}"
_MANY = pattern(r"\b(?:each|every|any|all|those) [\w -]{0,20}?(?:creature|target|humanoid|enem)")
_UP_TO = pattern(rf"\bup to ({NUMBER}) (?:[\w-]+ ){{0,3}}?(?:creatures|targets|humanoids|enemies)")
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
    chosen = _UP_TO.search(text)
    most = chosen and number(chosen[1].lower())
    for shape, feet in _SHAPES:
        if (found := shape.search(text)) and int(found[1]) >= 5:
            return min(max(ceil(int(found[1]) / feet), 1), most or limits.COMBATANTS)
    if most:
        return most
    return 1 if _MANY.search(text) else 0
