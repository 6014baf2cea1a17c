"""The words that rules text is made of. Every pattern here and in its users has a bounded reach."""

import re

from engine.content.effects import DAMAGE_TYPES, DamageType
from engine.content.fifth import ABILITIES, CONDITIONS, Ability, ConditionName
from engine.parsing import names

LONGEST = 6000  # characters of one passage
TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
CONDITION = f"(?:{'|'.join(CONDITIONS)})"
ABILITY = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"  # noqa: E501
FEET = r"[ -]?(?:f(?:ee|oo)?t\b\.?|')"
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBER = rf"(?:{'|'.join(_NUMBERS)}|\d\d?)"
# After `ft.`, only a capital starts a sentence.
_BREAK = re.compile(r"(?<=[.!?])(?<!\bft\.) |(?<=\bft\.) (?=[A-Z])")
_SPELLINGS = {"paralysed": "paralyzed", "cannot": "can't", "can not": "can't"}


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_VARIANT = pattern(rf"\b(?:{'|'.join(_SPELLINGS)})\b")


def cleaned(text: str) -> str:
    line = names.tidy(text[:LONGEST]).translate(names.PUNCTUATION)
    line = _VARIANT.sub(lambda found: _SPELLINGS.get(found[0].lower(), found[0]), line)
    return re.sub(r" (?=[.,;:](?: |$))", "", line)


def sentences(text: str) -> list[str]:
    return [each for each in _BREAK.split(text) if each]


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'t)?", text.lower().replace("'s", ""))


def number(word: str) -> int | None:
    if word.isdecimal():
        return int(word) if len(word) < 3 else None
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else None


def ability(word: str) -> Ability | None:
    return next((each for each in ABILITIES if word.strip().lower().startswith(each)), None)


def conditions_in(text: str) -> list[ConditionName]:
    said = words(text)
    return [each for each in CONDITIONS if each in said]


def types_in(text: str) -> list[DamageType]:
    said = words(text)
    return [each for each in DAMAGE_TYPES if each in said]
