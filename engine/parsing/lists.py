"""Lists typed in one go: items, skills, names and d66 rows."""

import re
from dataclasses import dataclass

from engine import limits
from engine.errors import RuleError
from engine.parsing import names

# A comma inside brackets or in 1,000 belongs to the entry.
_ENTRY = re.compile(r"(?:\([^()\r\n]*\)|(?<=\d),(?=\d{3}\b)|[^,;，；、،\r\n\u2028\u2029])+")
_BULLET = re.compile(r"^(?:[•·▪◦]\s*|(?:[-–—*]|\d+[.)]|and|&)\s+)")
_NUMBER = r"([-−–]?\d+(?:[.,]\d+)?)"
_SLOTS = re.compile(rf"\s*[(（]\s*{_NUMBER}\s*(?:slots?)?\s*[)）]$", re.IGNORECASE)
_COPIES = re.compile(
    rf"(?:(?:^|\s|(?<=[)）]))[xｘ]|\s?×)\s?{_NUMBER}$|^{_NUMBER}\s?[xｘ×]\s", re.IGNORECASE
)
_RANKED = re.compile(r"(\d+) (.+)|(.+?)[ :=(+]+(\d+)\)?")
ITEM_EXAMPLE = "`sword, plate armour (4), torch x3`"


@dataclass(frozen=True)
class ItemEntry:
    name: str
    slots: int | None
    copies: int
    typed: str


def entries(text: str) -> list[str]:
    if len(text) > limits.LIST_TEXT:
        raise RuleError("A list can have {} characters at most.", f"{limits.LIST_TEXT:,}")
    found = (_BULLET.sub("", names.tidy(entry)) for entry in _ENTRY.findall(text))
    return [entry for entry in found if entry]


def people(text: str) -> list[str]:
    return [name for entry in entries(text) for name in re.split(" (?:and|&) ", entry)]


def items(text: str) -> list[ItemEntry]:
    found = entries(text)
    if not found:
        raise RuleError("That list is empty. Try " + ITEM_EXAMPLE + ".")
    return [_item(entry) for entry in found]


def _item(entry: str) -> ItemEntry:
    name, slots, copies = entry, None, None
    try:
        for _ in range(2):  # slots and copies come in either order
            if slots is None and (found := _SLOTS.search(name)):
                slots = _whole("Slots", found[1], 0, limits.STAT)
                name = _SLOTS.sub("", name)
            elif copies is None and (found := _COPIES.search(name)):
                copies = _whole("Copies", found[1] or found[2], 1, limits.ITEMS)
                name = _COPIES.sub("", name, count=1).strip()
        if name.count("(") != name.count(")"):
            raise RuleError("A bracket is not closed.")
        return ItemEntry(names.clean(name), slots, copies or 1, entry)
    except RuleError as error:
        raise RuleError(
            "I can't read “{}”. {} Nothing was changed. Try " + ITEM_EXAMPLE + ".",
            entry[: limits.NAME + 20],
            error,
        ) from None


def _whole(label: str, number: str, low: int, high: int) -> int:
    if not number.isdecimal() or len(number) > 9:
        raise RuleError("{} must be a whole number from {} to {}.", label, low, f"{high:,}")
    return limits.within(label, int(number), low, high)


def skills(text: str) -> dict[str, int]:
    """`Sword Fighting 2, Climb 1`, or with the rank first as a character sheet has it."""
    ranks = {}
    for entry in entries(text) or [""]:
        found = _RANKED.fullmatch(entry[: limits.TEXT])
        if not found:
            raise RuleError(
                "“{}” needs a name and a rank. Try `Sword Fighting 2, Climb 1`; rank 0 removes.",
                entry[: limits.NAME],
            )
        name = names.clean(found[2] or found[3])
        ranks[name] = _whole("A rank", found[1] or found[4], 0, limits.STAT)
    return ranks
