"""The parts of a 5e sheet, as people type them.

A list adds to what is there. `no fire` takes one away, and `none` empties it first.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from engine import limits
from engine.content import srd
from engine.content.abilities import SKILLS, TITLES
from engine.content.effects import DAMAGE_TYPES
from engine.content.fifth import ABILITIES, CONDITIONS, SPELLINGS, Ability
from engine.errors import RuleError
from engine.parsing import lists, names

K = TypeVar("K", bound=str)
Scores = tuple[int, int, int, int, int, int]

_MOST_SCORE, _MOST_BONUS, _MOST_SLOTS, _SPELL_LEVELS = 30, 99, 20, 9
_WITHOUT = re.compile(r"(?:not? |- ?)(?=[a-z])")
_NAMED_NUMBER = re.compile(r"([a-z][a-z ]*?)[ :=.(]*([-+]?) ?(\d{1,9})\)?[ .,;/|]*")
_NUMBER_FIRST = re.compile(r"([-+]? ?\d{1,9}) ?([a-z][a-z ]*?)(?:[ .,;/|]+(?=[-+\d])|\.?$)")
_MODIFIER = re.compile(r"(?<=\d) ?\([-+]?\d+\)")
_NONMAGICAL = re.compile(
    r"(?:(?:bludgeoning|piercing|slashing)(?:,? and |, ?|/| )?){3}"
    r"(?:damage )?from non-? ?magic[^;]*"
    r"|non-? ?magic[^;,]*"
)


def is_none(typed: str) -> bool:
    return names.fold(typed).removesuffix(".") in ("none", "nothing", "-")


def abilities(typed: str, old: Scores) -> Scores:
    text = _MODIFIER.sub("", _folded(typed))
    scores = dict(zip(ABILITIES, old, strict=True))
    if is_none(text):
        scores = dict.fromkeys(ABILITIES, 10)
    elif re.search("[a-z]", text):
        scores |= {_ability(name): n for name, n in _pairs(text, "`dex 14, wis 12`")}
    elif len(numbers := _numbers(text, "`16 14 15 8 12 10`")) == len(ABILITIES):
        scores = dict(zip(ABILITIES, numbers, strict=True))
    else:
        raise RuleError(
            "Give six scores, from Strength to Charisma, or name some: `dex 14, wis 12`."
        )
    a, b, c, d, e, f = (limits.within(TITLES[k], n, 1, _MOST_SCORE) for k, n in scores.items())
    return a, b, c, d, e, f


def saves(typed: str, old: Mapping[Ability, int]) -> dict[Ability, int]:
    return _bonuses(typed, old, _ability, "`dex +5, wis +2`")


def skills(typed: str, old: Mapping[str, int]) -> dict[str, int]:
    def skill(name: str) -> str:
        return names.match(name, SKILLS, by_word=True) or names.choose(name, [*SKILLS], "5e skill")

    return _bonuses(typed, old, skill, "`Stealth +7, Perception +3`")


def slots(typed: str) -> tuple[int, ...]:
    counts = [] if is_none(typed) else _numbers(_folded(typed), "`4 3 2`, from the 1st level up")
    if len(counts) > _SPELL_LEVELS:
        raise RuleError("Slots have nine levels, and that is {}.", len(counts))
    while counts and not counts[-1]:
        counts.pop()
    return tuple(limits.within("A level's slots", count, 0, _MOST_SLOTS) for count in counts)


def spells(typed: str, old: Iterable[str]) -> tuple[str, ...]:
    def spell(name: str) -> str:
        if found := srd.printed_as(name) or srd.spells().match(name):
            return found.name
        raise RuleError("“{}” is not a spell of the SRD. Put a comma between names.", name)

    known = tuple(_changed(lists.entries(typed), old, lambda name: {spell(name): None}, spell))
    if len(known) > limits.SPELLS:
        raise RuleError("A sheet can have {} spells at most.", limits.SPELLS)
    return known


def defences(typed: str, old: Iterable[str], *, conditions: bool = False) -> tuple[str, ...]:
    kinds = [*DAMAGE_TYPES, "nonmagical", "nonmagical-nonsilver", "silver"]
    what = "damage type or condition" if conditions else "damage type"

    def kind(word: str) -> str:
        among = [*kinds, *CONDITIONS] if conditions else kinds
        if found := names.match(SPELLINGS.get(word, word), among):
            return found
        raise RuleError("“{}” is not a {}. Choose {}.", word, what, names.listed(among, "or", 40))

    def mundane(found: re.Match[str]) -> str:
        return "nonmagical-nonsilver" if "silver" in found[0] else "nonmagical"

    words = re.findall(r"(?:not? |- ?)?[^\s,;/&.•]+", _NONMAGICAL.sub(mundane, _folded(typed)))
    wanted = [word for word in words if word not in ("and", "damage")]
    return tuple(_changed(wanted, old, lambda word: {kind(word): None}, kind))


def _bonuses(
    typed: str, old: Mapping[K, int], key: Callable[[str], K], example: str
) -> dict[K, int]:
    def read(entry: str) -> dict[K, int]:
        return {
            key(name): limits.within("A bonus", bonus, -_MOST_BONUS, _MOST_BONUS)
            for name, bonus in _pairs(entry, example)
        }

    return _changed(re.split("[,;]| and (?!$)", _folded(typed)), old, read, key)


def _changed(
    entries: list[str],
    old: Iterable[K],
    read: Callable[[str], Mapping[K, Any]],
    key: Callable[[str], K],
) -> dict[K, Any]:
    kept: dict[K, Any] = dict(old) if isinstance(old, Mapping) else dict.fromkeys(old)
    given = [folded.removesuffix(".") for entry in entries if (folded := names.fold(entry))]
    if not given:
        raise RuleError("That list is empty. `none` clears one.")
    for entry in given:
        if is_none(entry):
            kept = {}
        elif without := _WITHOUT.match(entry):
            name = entry[without.end() :]
            kept.pop(next((k for k in kept if names.key(k) == name), None) or key(name), None)
        else:
            kept |= read(entry)
    return kept


def _folded(typed: str) -> str:
    return names.fold(names.clean(typed, "A stat", limits.PROSE))


def _ability(name: str) -> Ability:
    title = names.choose(name, [*TITLES.values()], "5e ability")
    return next(ability for ability in ABILITIES if TITLES[ability] == title)


def _pairs(text: str, example: str) -> list[tuple[str, int]]:
    if not re.match("[a-z]", text):
        text = _NUMBER_FIRST.sub(r"\2 \1 ", text).strip()
    if _NAMED_NUMBER.sub("", text):
        raise RuleError("“{}” needs a number for each name, such as " + example + ".", text)
    return [(name, int(sign + digits)) for name, sign, digits in _NAMED_NUMBER.findall(text)]


def _numbers(text: str, example: str) -> list[int]:
    parts = re.findall(r"[^ ,;/|.]+", text)
    if not parts or not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        raise RuleError("“{}” is not a row of numbers, such as " + example + ".", text)
    return [*map(int, parts)]
