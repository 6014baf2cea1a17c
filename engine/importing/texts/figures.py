"""The numbers at the top of a 5e stat block, however a book, a note or a cell writes them."""

import re

from engine import limits
from engine.content.abilities import modifier_of
from engine.content.fifth import ABILITIES
from engine.errors import RuleError
from engine.importing.monsters import filling
from engine.importing.node import Node
from engine.importing.rules_text.wording import pattern
from engine.parsing import names

_WHOLE = re.compile(r"(\d{1,3}(?:[, ]\d{3})+|\d{1,9})(?:\.0)?(?![\dd]|[.,/-]\d| ?[+x] ?\w)")
_ABILITY = pattern(
    r"\b(s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?"
    r"|c ?ha(?:risma)?)(?![a-z])"
)
_BESIDE = re.compile(r"[: ]*(\d\d?)(?!\d)(?: ?\(?([-+]? ?\d\d?)\)?(?: ([-+]? ?\d\d?)\b)?)?")
_SCORE = re.compile(r"(?<![-+(\d])(?<![-+(] )\d\d?(?!\d)")
_SAVES_ROW = pattern(r"\bsaves?((?: [-+]?\d\d?){6})")
_BONUS = pattern(r"([a-z][a-z ]{2,20}?)[: ]{0,2}([-+]?) ?(\d\d?)\b")


def whole(label: str, written: str, least: int = 0) -> int:
    """The number that opens `1,050 (60d20 + 420)`."""
    found = _WHOLE.match(written.strip())
    if found and least <= (number := int(re.sub(r"\D", "", found[1]))) <= limits.STAT:
        return number
    said = names.shortened(written.strip(), 20)
    raise RuleError("{} must be a number from {} to {}, not “{}”", label, least, limits.STAT, said)


def abilities(head: str) -> tuple[dict[str, int], dict[str, int]]:
    """The scores, and the saves that 5.2 prints beside them."""
    labels: dict[str, re.Match[str]] = {}
    for found in _ABILITY.finditer(head):
        key = found[1].replace(" ", "")[:3].lower()
        if labels or key == "str":
            labels.setdefault(key, found)
    if len(labels) < len(ABILITIES):
        return {}, {}
    beside = {key: row for key, at in labels.items() if (row := _BESIDE.match(head, at.end()))}
    if len(beside) == len(ABILITIES):
        scores = {key: int(row[1]) for key, row in beside.items()}
        saves = {key: int(row[3].replace(" ", "")) for key, row in beside.items() if row[3]}
    else:
        under = re.split(r"(?i)\b(?:sav|skill|sense|challenge)", head[labels["str"].end() :])[0]
        scores = dict(zip(labels, map(int, _SCORE.findall(under)), strict=False))
        row = _SAVES_ROW.search(head)
        saves = dict(zip(labels, map(int, row[1].split()), strict=True)) if row else {}
    if len(scores) < len(ABILITIES):
        return {}, {}
    return scores, {key: n for key, n in saves.items() if n != modifier_of(scores[key])}


def bonuses(listed: str) -> dict[str, int]:
    """`Dex +4, Con +5`."""
    return {name.strip(): int(sign + size) for name, sign, size in _BONUS.findall(listed)}


def proficiency(printed: str, challenge: str) -> int:
    if found := re.match(r"\+?(\d)\b", printed):
        return int(found[1])
    return filling.proficiency(Node(challenge))
