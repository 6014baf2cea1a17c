"""Who is in a prepared encounter: `3 goblins, d4 orcs, hidden troll, 12 hyenas (mob)`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine import limits
from engine.errors import RuleError
from engine.parsing import dice, lists, names, numbers
from engine.parsing.expressions import Dice

EXAMPLE = "`3 goblins, d4 orcs, hidden troll, 12 hyenas (mob)`"
_COUNT = r"(\d*d\d+(?:[+-]\d+)?|\d+)"
_COUNTED = re.compile(
    rf"(?:an? |{_COUNT}(?: ?[x×])? )?(.+?)(?: ?(?: x|×) ?{_COUNT}| ?\({_COUNT}\))?", re.IGNORECASE
)
_MARK = re.compile(r" ?\((hidden|mob)\)|\b(hidden) |^(?:an? )?(mob) of ", re.IGNORECASE)


class Muster(NamedTuple):
    monster: str
    number: Dice
    hidden: bool = False
    mob: bool = False

    def __str__(self) -> str:
        text = f"{self.number} {self.monster}"
        if self.mob:
            text += " (mob)"
        if self.hidden:
            text += " (hidden)"
        return text


def one(typed: str) -> Muster:
    said = names.clean(typed, "A monster", limits.TEXT).removesuffix(".")
    marks = {word.lower() for found in _MARK.findall(said) for word in found}
    bare = _MARK.sub("", said).strip()
    if (word := numbers.WORDS.match(bare)) and bare[word.end() :].startswith(" "):
        bare = numbers.in_digits(word) + bare[word.end() :]
    found = _COUNTED.fullmatch(bare)
    counts = [count for count in (found[1], found[3], found[4]) if count] if found else []
    if not found or len(counts) > 1:
        raise RuleError("I can't read “{}” as monsters. Try " + EXAMPLE + ".", said)
    number = dice.parse(counts[0] if counts else "1", EXAMPLE)
    if number.is_fixed:
        limits.within("A count", number.value(), 2 if "mob" in marks else 1)
    return Muster(found[2], number, "hidden" in marks, "mob" in marks)


def several(typed: str, known: Iterable[str] = ()) -> list[Muster]:
    """A `known` name wins over a separator inside it."""
    whole = {lists.unseparated(name): name for name in known if len(lists.people(name)) > 1}

    def is_known(text: str) -> bool:
        try:
            return lists.unseparated(one(text).monster) in whole
        except RuleError:
            return False

    parts = lists.rejoined(lists.people(typed), is_known)
    if not 0 < len(parts) <= limits.MUSTERS:
        raise RuleError("List from 1 to {} kinds of monster. Try " + EXAMPLE + ".", limits.MUSTERS)
    return [
        each._replace(monster=whole.get(lists.unseparated(each.monster), each.monster))
        for each in map(one, parts)
    ]
