"""Multiattacks, and other actions that only name actions: each way to make one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice, product, takewhile
from typing import NamedTuple

from engine.content.actions import Action
from engine.importing.rules_text import wording
from engine.importing.rules_text.wording import NUMBER, pattern
from engine.parsing import dice, names

MOST_WAYS = 10
LONGEST_WAY = 20
Way = tuple[str, ...]

_OR = pattern(
    rf"\bor (?=(?:it |can |the \w+ ){{0,2}}(?:{NUMBER}|uses?|makes?)\b)"
    r"|(?<=attacks )or (?=an? (?!combination))"
)
_CHOICES = pattern(
    rf"(?:, (?!(?:{NUMBER}|and|or|uses?|makes?|it|if)\b)[\w' -]{{1,30}}){{1,5}}, or "
)
_AFTERTHOUGHT = pattern(r", (?=(?:each|only one|one) of which\b)")
_IN_PLACE = pattern(r"(?P<new>.*) (?:in place|instead) of (?P<old>.*)")
_REPLACES = pattern(r"(?P<all>each of which )?.*\breplace (?P<old>.{0,200}?)\bwith (?P<new>.*)")
_ONLY_ONE = pattern(r"(?:only )?one of which (?P<new>.*)")
_UNNAMED = pattern(rf"\b({NUMBER}) (melee |ranged )?(?:weapon )?attacks?\b")
_DIFFERENT = pattern(r",? each (?:one )?with a different weapon")
_ROLLED = pattern(r"\b[1-4]d[2-8]\b")
_AS_MANY = pattern(r"as many ([\w ]{1,40}) as it has (\w{1,20})")
_GUARD = pattern(r"^(?:if|when|while) [^,]{1,200}, ")
_ANOTHER_WAY = pattern(r"^(?:alternatively|or)\b|\b(?:makes?|instead)\b")
# The monster's name may hold an action's, as a claw beast's does.
_SUBJECT = pattern(
    r"^the [\w' -]{1,60}? (?=(?:can|makes?|attacks|uses|then|also|instead)\b)"
    r"|^(?!then)[\w'-]{1,30} (?=makes\b)"
)
_TIMES = pattern(r"\b(once|twice|thrice)(?= with\b)")
_COUNTS = {"once": "one", "twice": "two", "thrice": "three"}
_PROVISO = pattern(r"^(?:if|when|while)\b|can't|\bequal to\b|\bonly (?:if|against)\b")


class Read(NamedTuple):
    ways: tuple[Way, ...]
    unread: str


class Repertoire:
    """A monster's actions, found by the words that its text uses for them."""

    def __init__(self, actions: Sequence[Action], traits: str = "") -> None:
        self.attacks = [each for each in actions if each.rolls_to_hit]
        self.traits = traits
        stems = [(_stems(each.name.partition(" (")[0]), each.name) for each in reversed(actions)]
        # "Its stinger" is the Tail Stinger, unless there is a Stinger or a Head Stinger.
        ends = Counter(stem[-1] for stem in {stem for stem, _ in stems})
        short = {s[-1:]: name for s, name in stems if s[-1] != "attack" and ends[s[-1]] == 1}
        self.called = short | dict(stems)
        self.first_words = {stem[0] for stem in self.called}

    def read(self, text: str) -> Read:
        lead: Way = ()
        ways: list[Way] = []
        unread = []
        for sentence in wording.sentences(text):
            clauses = _AFTERTHOUGHT.split(self._counted(_SUBJECT.sub("It ", sentence)))
            whole = not (_PROVISO.search(sentence) or _ROLLED.search(sentence))
            for clause in clauses:
                said = wording.words(clause)
                swaps = self._swaps(clause, ways)
                found, complete = swaps or self._ways(_GUARD.sub("", clause))
                if "then" in said and ways:
                    lead, ways = ways[0], found
                elif ("also" in said or said[:1] == ["if"]) and not swaps:
                    complete &= "can" in said
                    ways += [way + more for way in ways for more in found if complete]
                elif swaps or not ways or _ANOTHER_WAY.search(clause):
                    ways += found
                else:
                    complete = False
                ways = list(dict.fromkeys(ways))[:MOST_WAYS]
                whole &= complete
            if not whole:
                unread.append(sentence)
        return Read(tuple((lead + way)[:LONGEST_WAY] for way in ways), " ".join(unread))

    def mentioned(self, text: str) -> list[str]:
        return [token for token in self._tokens(text) if isinstance(token, _Named)]

    def _counted(self, sentence: str) -> str:
        """Puts a number for dice, for `twice with`, or for `as many as it has heads`."""
        if found := _AS_MANY.search(sentence):
            count = pattern(rf"\bhas ({NUMBER}) {found[2]}\b").search(self.traits)
            sentence = sentence.replace(found[0], f"{count[1] if count else 1} {found[1]}")
        sentence = _TIMES.sub(lambda times: _COUNTS.get(times[1].lower(), "one"), sentence)
        return _ROLLED.sub(lambda rolled: str(int(dice.mean(rolled[0]))), sentence)

    def _tokens(self, text: str) -> list[str]:
        said, tokens, at = wording.words(text), list[str](), 0
        stems = tuple(map(names.stem, said))
        while at < len(said):
            sizes = range(6, 0, -1) if stems[at] in self.first_words else ()
            size = next((n for n in sizes if stems[at : at + n] in self.called), 0)
            tokens.append(_Named(self.called[stems[at : at + size]]) if size else said[at])
            at += size or 1
        return tokens

    def _ways(self, clause: str) -> tuple[list[Way], bool]:
        """Also returns whether every alternative was read."""
        parts = [part for part in _OR.split(clause) if part.strip()]
        each = [self._alternative(part) for part in parts]
        # In `A or B, and C`, it is not clear whether C also follows A.
        unclear = len(parts) > 1 and ", and " in parts[-1]
        whole = all(each) and not unclear and not any(map(self._offers_unknown, parts))
        return [way for ways in each for way in ways], whole

    def _offers_unknown(self, text: str) -> bool:
        """Whether it ends with a choice that is none of its actions."""
        backwards = reversed(self._tokens(text))
        tail = list(takewhile(lambda token: not isinstance(token, _Named), backwards))
        return "or" in tail and "combination" not in tail

    def _alternative(self, text: str) -> list[Way]:
        if not self.mentioned(text):
            return self._unnamed(text)
        slots: list[list[Way]] = []  # each holds the choices for one part
        text = _CHOICES.sub(lambda listed: listed[0].replace(",", " or"), text)
        count, either, mixed = None, False, "combination" in text.lower()
        tokens = self._tokens(text)
        for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
            if isinstance(token, _Named):
                if slots and count is None and (either or mixed):
                    slots[-1].append((str(token),) * len(slots[-1][0]))
                elif slots and mixed and count and count == len(slots[-1][0]) > 1:
                    slots[-1].append((str(token),) * count)
                else:
                    slots.append([(str(token),) * (count or 1)])
                count, either = None, False
            elif (number := wording.number(token)) and following not in ("feet", "ft"):
                if count and slots:
                    return []  # the last count was of something that is not on the sheet
                count = min(number, LONGEST_WAY)
            elif slots and token == "twice":
                slots[-1] = [way[:1] * 2 for way in slots[-1]]
            either |= token == "or"
        if count and tokens[-1] != "times":
            return []
        if count:
            slots[-1] = [way[:1] * count for way in slots[-1]]
        return [sum(parts, ()) for parts in islice(product(*slots[:LONGEST_WAY]), MOST_WAYS)]

    def _unnamed(self, text: str) -> list[Way]:
        """Such as `two melee attacks`."""
        if not (found := _UNNAMED.search(text)) or " with " in _DIFFERENT.sub("", text):
            return []
        count = min(wording.number(found[1].lower()) or 1, LONGEST_WAY)
        style = (found[2] or "").strip().lower()
        fit = [a.name for a in self.attacks if not style or a.ranged == (style == "ranged")]
        if _DIFFERENT.search(text):
            return list(islice(combinations(fit, count), MOST_WAYS))
        return [(name,) * count for name in fit]

    def _swaps(self, clause: str, ways: list[Way]) -> tuple[list[Way], bool] | None:
        """The further ways that a clause such as `it can bite in place of one attack` allows."""
        if found := _ONLY_ONE.match(clause):
            once = self.mentioned(found["new"])[:1]
            ways[:] = [way for way in ways if not set(way) & set(once)] or ways
            return [(*way[:-1], str(name)) for way in ways for name in once], True
        if not (found := _IN_PLACE.match(clause) or _REPLACES.match(clause)):
            return None
        if not (new := self.mentioned(found["new"])):
            return [], False
        said = wording.words(found["old"])
        count = next(filter(None, map(wording.number, said)), 1)
        swapped = [
            way
            for old in ways
            for name in self.mentioned(found["old"]) or dict.fromkeys(old)
            for each in (new if " or " in found["new"] else new[-1:])
            for way in _swapped(old, name, count, str(each))
        ]
        if "any" in said or found.groupdict().get("all"):
            swapped += [(str(new[-1]),) * len(way) for way in ways]
        return swapped, bool(swapped) and not self._offers_unknown(found["new"])


class _Named(str):
    """A token that is an action's name."""


def _swapped(way: Way, old: str, count: int, new: str) -> Iterable[Way]:
    places = [at for at, name in enumerate(way) if name == old][-count:]
    if len(places) == count:
        yield tuple(
            new if at == places[0] else n for at, n in enumerate(way) if at not in places[1:]
        )


def _stems(name: str) -> tuple[str, ...]:
    return tuple(map(names.stem, wording.words(name))) or (name,)
