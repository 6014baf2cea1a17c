"""Lists of items: `sword, plate armour (4), ladle (as mace), arrows x20`."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from engine import limits
from engine.errors import RuleError
from engine.parsing import lists, names

Supply = Literal["arrow", "bolt", "core", "provision", "coin"]

ITEM_EXAMPLE = "`sword, plate armour (4), torch x3, ladle (as mace), arrows x20`"

_SUPPLIES: dict[Supply, str] = {
    "arrow": "arrow",
    "bolt": "bolt|quarrel",
    "core": "(?:^|plasmic? )cor",
    "provision": "provision|ration",
    "coin": "coin|penny|penc|[gscp]p|(?:gold|silver|copper) piec|^gold|^silver",
}
_NUMBER = r"([-−–]?\d+(?:[.,]\d+)*)"
_BRACKET = re.compile(r"\s*[(（]([^()（）]*)[)）]$")
_COPIES = re.compile(
    rf"(?:(?:^|\s|(?<=[)）]))[xｘ]|\s?×)\s?{_NUMBER}$|^{_NUMBER}\s?[xｘ×]\s", re.IGNORECASE
)
_LEADING = re.compile(rf"{_NUMBER} (.+)")


@dataclass(frozen=True)
class ItemEntry:
    """One entry as it was written. What its plain name implies is for `content.items`."""

    name: str
    slots: int | None
    copies: int
    typed: str
    count: int | None = None  # how many, if that was said
    supply: Supply | None = None
    small: bool = False
    like: str | None = None  # the weapon whose damage it borrows
    damage: tuple[int, ...] = ()
    armour: int | None = None
    shield: bool = False
    two_handed: bool = False
    bonuses: tuple[tuple[str, int], ...] = ()
    room: int = 0
    note: str | None = None

    @property
    def stacks(self) -> bool:
        return self.small or self.supply is not None

    @property
    def noun(self) -> str:
        """The name, without the count that a stack may have in front."""
        found = _LEADING.fullmatch(self.name) if self.stacks else None
        return found[2] if found else self.name


def items(text: str) -> list[ItemEntry]:
    found = lists.entries(text)
    if not found:
        raise RuleError("That list is empty. Try " + ITEM_EXAMPLE + ".")
    return [item(entry) for entry in found]


def item(typed: str) -> ItemEntry:
    try:
        return _read(typed)
    except RuleError as error:
        raise RuleError(
            "I can't read “{}”. {} Nothing was changed. Try " + ITEM_EXAMPLE + ".",
            typed[: limits.NAME + 20],
            error,
        ) from None


def supply_of(name: str) -> Supply | None:
    """By the last word, so that `silver arrows` are arrows and a `bolt of silk` is not."""
    stem = names.stem(name)
    found = (kind for kind, words in _SUPPLIES.items() if re.search(rf"\b(?:{words})$", stem))
    return next(found, None)


def _read(typed: str) -> ItemEntry:
    entry = ItemEntry(names.clean(typed, "An item", limits.TEXT), None, 1, typed)
    bare, copies = None, None
    while True:  # brackets and copies come in any order
        found = _BRACKET.search(entry.name)
        inside = names.tidy(found[1]) if found else ""
        rest = entry.name[: found.start()] if found else ""
        if bare is None and re.fullmatch(_NUMBER, inside):
            bare, entry = inside, replace(entry, name=rest)
        elif found and (described := _described(entry, inside)):
            entry = replace(described, name=rest)
        elif copies is None and (found := _COPIES.search(entry.name)):
            copies = found[1] or found[2]
            entry = replace(entry, name=_COPIES.sub("", entry.name, count=1).strip())
        else:
            break
    if entry.name.count("(") != entry.name.count(")"):
        raise RuleError("A bracket is not closed.")
    entry = replace(entry, supply=entry.supply or supply_of(entry.name))
    return _counted(replace(entry, name=names.clean(entry.name)), bare, copies)


def _counted(entry: ItemEntry, bare: str | None, copies: str | None) -> ItemEntry:
    if entry.stacks and copies is None:
        if leading := _LEADING.fullmatch(entry.name):
            copies = leading[1]
        elif bare not in (None, "0", "1"):  # nobody means `arrows (20)` as slots
            bare, copies = None, bare
    if bare is not None:
        entry = replace(entry, slots=lists.whole("Slots", bare, 0, limits.STAT))
    if copies is None:
        return entry
    if entry.stacks:
        return replace(entry, count=lists.whole("A count", copies, 1, limits.STACK))
    count = lists.whole("Copies", copies, 1, limits.ITEMS)
    return replace(entry, copies=count, count=count)


def _described(entry: ItemEntry, bracket: str) -> ItemEntry | None:
    """None if nothing in the bracket is a trait, and so it belongs to the name."""
    parts, remarks = re.split(r"\s*[,;]\s+|;|,(?!\d)", bracket), []
    for part in parts:
        if (traited := _with_trait(entry, part.strip())) is None:
            remarks.append(part)
        entry = traited or entry
    if len(remarks) == len(parts):
        return None
    return replace(entry, note=", ".join(filter(None, [*remarks, entry.note])) or None)


def _with_trait(entry: ItemEntry, part: str) -> ItemEntry | None:
    said = names.fold(part)
    if found := re.fullmatch(r"\+(\d+) slots?", said):
        return replace(entry, room=lists.whole("Slots", found[1], 1, limits.STAT))
    if found := re.fullmatch(rf"{_NUMBER} ?slots?", said):
        return replace(entry, slots=lists.whole("Slots", found[1], 0, limits.STAT))
    if found := re.fullmatch(r"(?:damages? |counts |dmg )?as (?:an? )?(.+)", said):
        return replace(entry, like=found[1])
    if found := re.fullmatch(r"damage:? (\d[\d /]*)", said):
        row = [lists.whole("Damage", n, 0, limits.STAT) for n in re.findall(r"\d+", found[1])]
        if len(row) != 7:
            raise RuleError("A damage row has seven numbers, for rolls of 1 to 7 or more.")
        return replace(entry, damage=tuple(row))
    if found := re.fullmatch(rf"armou?r:? ?\+?{_NUMBER}|\+?{_NUMBER} armou?r", said):
        return replace(entry, armour=lists.whole("Armour", found[1] or found[2], 0, limits.ARMOUR))
    if found := re.fullmatch(r"([+-] ?\d+) (?:to )?(\D+)|(\D+?) ([+-]\d+)", part.replace("−", "-")):
        amount = limits.within("A bonus", int((found[1] or found[4]).replace(" ", "")), -99, 99)
        return replace(entry, bonuses=(*entry.bonuses, (names.clean(found[2] or found[3]), amount)))
    if said in ("small", "shield"):
        return replace(entry, small=True) if said == "small" else replace(entry, shield=True)
    if said in ("two-handed", "two handed", "2-handed", "2h"):
        return replace(entry, two_handed=True)
    if said.isalpha() and (supply := supply_of(said)) and said not in ("gold", "silver"):
        return replace(entry, supply=supply)
    return None
