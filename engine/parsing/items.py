"""Lists of items: `sword, plate armour (4), ladle (as mace), arrows x20`."""

import re
from dataclasses import dataclass, replace
from typing import Literal, get_args

from engine import limits
from engine.errors import RuleError
from engine.parsing import coins, dice, item_lines, lists, names, numbers
from engine.parsing.expressions import Rng

Supply = Literal["arrow", "bolt", "core", "provision", "coin"]

ITEM_EXAMPLE = "`sword, plate armour (4), torch x3, ladle (as mace), arrows x20`"

_SUPPLIES: dict[Supply, str] = {
    "arrow": "arrow",
    "bolt": "bolt|quarrel",
    "core": "(?:^|plasmic? )cor",
    "provision": "provision|ration",
    "coin": "coin|penny|penc|[gscp]p|(?:gold|silver|copper) piec",
}
_NUMBER = r"([-−–]?\d+(?:[.,]\d+)*)"
_BRACKET = re.compile(r"\s*[(（]([^()（）]*)[)）]")
_COPIES = re.compile(
    rf"(?:(?:^|\s|(?<=[)）]))[xｘ]|\s?×)\s?{_NUMBER}$|^{_NUMBER}\s?[xｘ×]\s", re.IGNORECASE
)
# Other ways to write `x3`, after a name, in a bracket or before a name.
_COUNT_AFTER = re.compile(
    r"(?:(?<=\S) ?[*∗✕✖:=]\ufe0f? ?|(?<=\S) [-–—] |(?:^| )(?:qty|quantity|count)[.:]? ?)(\d+)$"
    r"|(?:^| )(\d+) ?[x×*]$| ?\[[x×*]?(\d+)[x×]?\]$|^\* ?(\d+)$",
    re.IGNORECASE,
)
_COUNT_BEFORE = re.compile(r"^(\d+) ?\* ?(?=\D)")
_AFTER_A_PLURAL = re.compile(r"(.*[^\W\d]) (\d+)")
_LEADING = re.compile(rf"{_NUMBER} (.+)")
_GLUED = re.compile(rf"{_NUMBER}(\D+)")
_MEASURED = re.compile(rf"(?:{item_lines.MEASURES})\b", re.IGNORECASE)
_ROLLED = re.compile(r"(\d*d\d+(?: ?[-+x×*] ?\d+)?) (.+)", re.IGNORECASE)
_ARTICLE = re.compile(r"^an? (?=[^\W\d])(?!x\d)", re.IGNORECASE)
_ASIDE = re.compile(
    r"(?<=\w{3}) ?(?:[,:;.—–]| - | (?=(?:which|that|with|to|for|made|used|worth) ))"
)
_MOST_LOOSE = 10  # a leading count above this is of small things, such as marbles
_SHORT_NAME = 40


@dataclass(frozen=True)
class ItemEntry:
    """One entry as it was written. `content.recognition` works out what its name implies."""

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


def items(text: str, rng: Rng | None = None) -> list[ItemEntry]:
    """With `rng`, a count may be dice: `2d6 coins`."""
    found = item_lines.split(text)
    if not found:
        raise RuleError("That list is empty. Try " + ITEM_EXAMPLE + ".")
    return [item(entry, rng) for entry in found]


def item(typed: str, rng: Rng | None = None) -> ItemEntry:
    try:
        if rng and (rolled := _ROLLED.fullmatch(typed)):
            return _read(f"{max(dice.roll(rolled[1], rng).total, 1)} {rolled[2]}")
        return _read(typed)
    except RuleError as error:
        raise RuleError(
            "I can't read “{}”. {} Nothing was changed. Try " + ITEM_EXAMPLE + ".",
            typed[: limits.TEXT],
            error,
        ) from None


def supply_of(name: str) -> Supply | None:
    """By the last word, so that `silver arrows` are arrows and a `bolt of silk` is not."""
    bare = re.sub(r"\s*\(.*\)$", "", name)
    if coins.metal_of(re.sub(rf"^{_NUMBER} ", "", bare)):
        return "coin"
    stem = names.stem(bare)
    found = (kind for kind, words in _SUPPLIES.items() if re.search(rf"\b(?:{words})$", stem))
    return next(found, None)


def _read(typed: str) -> ItemEntry:
    said = names.clean(typed, "An item", limits.TEXT)
    if word := numbers.WORDS.match(said):
        said = numbers.in_digits(word) + said[word.end() :] if _is_count(said, word) else said
    if (glued := _GLUED.fullmatch(said)) and coins.metal_of(glued[2]):  # `50gp`
        said = f"{glued[1]} {glued[2]}"
    entry = ItemEntry(_ARTICLE.sub("", said), None, 1, typed)
    bare, copies = None, None
    for found in reversed(list(_BRACKET.finditer(entry.name))):
        inside = names.tidy(found[1])
        rest = entry.name[: found.start()] + entry.name[found.end() :]
        if bare is None and re.fullmatch(_NUMBER, inside):
            bare, entry = inside, replace(entry, name=rest)
        elif copies is None and (times := _COPIES.fullmatch(_with_an_x(inside))):
            copies, entry = times[1], replace(entry, name=rest)
        elif described := _described(entry, inside):
            entry = replace(described, name=rest)
    if copies is None and (times := _COPIES.search(spelt := _with_an_x(entry.name))):
        copies = times[1] or times[2]
        entry = replace(entry, name=_COPIES.sub("", spelt, count=1).strip())
    if entry.name.count("(") != entry.name.count(")"):
        raise RuleError("A bracket is not closed.")
    entry = _shortened(entry)
    entry = replace(entry, supply=entry.supply or supply_of(entry.name))
    return _counted(replace(entry, name=names.clean(entry.name)), bare, copies)


def _with_an_x(text: str) -> str:
    """A bare number counts only a plural, since `key 2` is a name."""
    if _COPIES.search(text):
        return text
    if found := _COUNT_AFTER.search(text):
        return f"{text[: found.start()]} x{''.join(found.groups(''))}".strip()
    bare = _AFTER_A_PLURAL.fullmatch(text)
    if bare and bare[1].endswith("s") and names.singular(bare[1]) != bare[1]:
        return f"{bare[1]} x{bare[2]}"
    return _COUNT_BEFORE.sub(r"\1x ", text)


def _counted(entry: ItemEntry, bare: str | None, copies: str | None) -> ItemEntry:
    leading = _LEADING.fullmatch(entry.name)
    if leading and (entry.stacks or not _MEASURED.match(leading[2])):
        if copies is not None:
            raise RuleError("It has two counts.")
        copies = leading[1]
        if lists.whole("A count", copies, 1, limits.STACK) > _MOST_LOOSE and not entry.supply:
            entry = replace(entry, small=True)
        elif not entry.stacks:
            entry = replace(entry, name=names.singular(leading[2]) if copies != "1" else leading[2])
    elif entry.stacks and copies is None and bare not in (None, "0", "1"):
        bare, copies = None, bare  # nobody means `arrows (20)` as slots
    if bare is not None:
        entry = replace(entry, slots=lists.whole("Slots", bare, 0, limits.STAT))
    if copies is None:
        return entry
    if entry.stacks:
        return replace(entry, count=lists.whole("A count", copies, 1, limits.STACK))
    count = lists.whole("Copies", copies, 1, limits.ITEMS)
    return replace(entry, copies=count, count=count)


def _described(entry: ItemEntry, bracket: str) -> ItemEntry | None:
    """Applies the traits in a bracket. Returns None if it has none: it is part of the name."""
    parts, remarks = re.split(r"\s*[,;]\s+|;|,(?!\d)", bracket), []
    for part in parts:
        if (traited := _with_trait(entry, part.strip())) is None:
            remarks.append(part)
        entry = traited or entry
    if len(remarks) == len(parts):
        return None
    return replace(entry, note=", ".join(filter(None, [*remarks, entry.note])) or None)


def _with_trait(entry: ItemEntry, part: str) -> ItemEntry | None:
    said = names.fold(part).removesuffix(".")
    if found := re.fullmatch(r"\+(\d+) slots?", said):
        return replace(entry, room=lists.whole("Slots", found[1], 1, limits.STAT))
    if found := re.fullmatch(rf"{_NUMBER} ?slots?", said):
        return replace(entry, slots=lists.whole("Slots", found[1], 0, limits.STAT))
    if found := re.fullmatch(r"(?:damages? |counts |dmg )?as (?:an? )?(?!a )(.+)", said):
        return replace(entry, like=found[1])
    if found := re.fullmatch(r"damage:? (\d[\d /]*)", said):
        row = [lists.whole("Damage", n, 0, limits.STAT) for n in re.findall(r"\d+", found[1])]
        if len(row) != 7:
            raise RuleError("A damage row has seven numbers, for rolls of 1 to 7 or more.")
        return replace(entry, damage=tuple(row))
    if found := re.fullmatch(rf"armou?r:? ?\+?{_NUMBER}|\+?{_NUMBER} armou?r", said):
        return replace(entry, armour=lists.whole("Armour", found[1] or found[2], 0, limits.ARMOUR))
    bonus = re.sub(r"^(?:grants|gives) ", "", part.replace("−", "-"))
    if found := re.fullmatch(r"([+-] ?\d+) (?:to )?(\D+)|(\D+?) ([+-]\d+)", bonus):
        amount = limits.within("A bonus", int((found[1] or found[4]).replace(" ", "")), -99, 99)
        return replace(entry, bonuses=(*entry.bonuses, (names.clean(found[2] or found[3]), amount)))
    if said in ("small", "shield"):
        return replace(entry, small=True) if said == "small" else replace(entry, shield=True)
    if said in ("two-handed", "two handed", "2-handed", "2h"):
        return replace(entry, two_handed=True)
    if said.isalpha() and (supply := supply_of(said)) and said not in get_args(coins.Metal):
        return replace(entry, supply=supply)
    return None


def _is_count(said: str, word: re.Match[str]) -> bool:
    """True for `three torches`, but not for `One Ring` or `seven league boots`."""
    thing = said[word.end() :].strip()
    if word[0].lower() == "one":
        return thing[:1].islower() and not _MEASURED.match(thing)
    return names.singular(thing) != thing and not re.match(rf"league\b|{_MEASURED.pattern}", thing)


def _shortened(entry: ItemEntry) -> ItemEntry:
    """Cuts a name that is too long after its first phrase, and keeps the rest as a note."""
    if len(entry.name) <= limits.NAME:
        return entry
    if found := _BRACKET.search(entry.name):
        note = ", ".join(filter(None, (entry.note, found[1])))
        return _shortened(
            replace(entry, name=entry.name.replace(found[0], "", 1), note=note or None)
        )
    head = entry.name[: _SHORT_NAME + 1]
    breaks = (found.start() for found in _ASIDE.finditer(head) if " " in head[: found.start()])
    cut = next(breaks, None) or max(head.rfind(" "), 0)
    if not cut:
        return entry
    note = ", ".join(filter(None, (entry.name[cut:].lstrip(" ,:;.—–-"), entry.note)))
    return replace(entry, name=entry.name[:cut], note=note[: limits.TEXT] or None)
