"""The monsters that a sentence names: `4 hungry wolves and a troll`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine import limits
from engine.parsing import dice, names, numbers
from engine.parsing.musters import Muster

_WORD = re.compile(r"\d+(?:,\d{3})*|[^\W\d]+(?:'s)?|[^\w\s-]")
_JOINING = frozenset({"and", "or", "with", "plus", "by"})
_NO_ADJECTIVES = _JOINING | {"of", "in", "on", "at", "to", "for", "from", "dead", "slain"}
# After a name, these make it a place or a thing: `a goblin market`.
_THINGS = (
    "market camp village town warren lair den nest cave burrow hole bridge shrine temple tomb "
    "grave statue idol carving mask banner trap track footprint trail dung dropping egg corpse "
    "carcass body skull bone head tooth fang ear skin pelt fur feather blood"
)
_LONGEST_NAME = 7  # words


def monsters_in(text: str, known: Iterable[str]) -> list[Muster]:
    """A name counts if it has a number, or begins a phrase. `the guard` is only a word."""
    by_stems = {_stems_of(name): name for name in reversed(list(known))}
    words = _WORD.findall(numbers.WORDS.sub(numbers.in_digits, names.fold(text)))
    stems = tuple(map(_stem, words))
    found: Counter[tuple[str, bool, bool]] = Counter()
    start = at = 0
    while at < len(words):
        ends = range(min(at + _LONGEST_NAME, len(words)), at, -1)
        end = next((end for end in ends if stems[at:end] in by_stems), None)
        if end is None:
            at += 1
            continue
        before, after = words[start:at][-3:], words[end : end + 3]
        plural = names.singular(words[end - 1]) != words[end - 1]
        hidden = "hidden" in before[-1:] or after[:2] == ["(", "hidden"]
        describes = not plural and any(stem in _stems_of(_THINGS) for stem in stems[end : end + 1])
        if not describes and (count := _count(before, after, plural)):
            found[by_stems[stems[at:end]], hidden, after[:2] == ["(", "mob"]] += count
        start = at = end
    return [
        Muster(name, dice.parse(str(count)), hidden, mob)
        for (name, hidden, mob), count in found.items()
        if count <= limits.COMBATANTS
    ]


def _count(before: Sequence[str], after: Sequence[str], plural: bool) -> int:
    if following := re.match(r"x (\d+)|\( (\d+) \)", " ".join(after)):
        return int(following[1] or following[2])
    described = bool(before) and before[-1].isalpha() and before[-1] not in _NO_ADJECTIVES
    for word in reversed(before[-2 if described else -1 :]):
        if word.isdecimal() or word in ("a", "an"):
            return int(word) if word.isdecimal() else 1
    begins = not before or before[-1] in {*_JOINING, "hidden"} or not before[-1][0].isalnum()
    alone = not after or after[0] in _JOINING or not after[0][0].isalnum()
    return int(begins and (alone or not plural))


@lru_cache(maxsize=2 * limits.LIBRARY_ENTRIES)
def _stems_of(name: str) -> tuple[str, ...]:
    return tuple(map(_stem, _WORD.findall(numbers.WORDS.sub(numbers.in_digits, names.fold(name)))))


def _stem(word: str) -> str:
    return names.stem(re.sub(r"men$", "man", word))
