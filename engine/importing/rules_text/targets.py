"""The conditions that an action asks of its target."""

from engine.content.fifth import ConditionName
from engine.importing.rules_text import wording
from engine.importing.rules_text.wording import CONDITION, FEET, pattern

_ONE = rf"{CONDITION}(?: by (?:it|the \w{{1,30}}))?"
_ANY_OF = rf"{_ONE}(?:(?:,? or|,) {_ONE}){{0,5}}"
_WHO = r"(?:creature|target|humanoid)s?"
_NEEDS = pattern(
    rf"\b(?:one|an?|each) {_ANY_OF} {_WHO}\b"
    rf"|\b{_WHO}(?: within \d{{1,3}}{FEET})? "
    rf"(?:(?:that is willing or )?that (?:is|has the) |(?={CONDITION} by ))(?:{_ANY_OF})"
    rf"|\b{_WHO} (?:that )?(?:it|he|she) is grappling"
)


def needed(aim: str) -> tuple[ConditionName, ...]:
    """`aim` is only the words that say whom it is for."""
    found = _NEEDS.search(aim)
    said = found[0].lower().replace("grappling", "grappled") if found else ""
    return tuple(wording.conditions_in(said))
