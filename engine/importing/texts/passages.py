"""Cuts a run of traits or actions at their names, wherever its lines happen to break."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from engine.importing.rules_text.actions import ATTACK, SAVE
from engine.importing.rules_text.source import Passage
from engine.importing.rules_text.wording import ABILITY, pattern

_NAME = re.compile(
    r"(?<!\S)(?=(?P<heading>(?P<name>[^\W\d_](?:[^.:()\t!]){0,60}?)(?:\s?\([^()]{1,80}\)){0,2})"
    r"(?P<mark> ?[.:!]\s|\t|\s(?=(?:Melee|Ranged)\s)))"
)
_WORD_THAT_MAY_OPEN = re.compile(r"(?m)^[^\W\d_]|(?<=[ \t])[^\W\d_a-z]")
# What a stat block sets in bold, or follows with a colon, that names no trait.
_LABEL = pattern(
    r"hit|(?:melee|ranged|weapon|spell)\b.*attack(?: roll| weapon| spell)?|melee or"
    r"|armou?r class|ac|hit points|hp"
    r"|speed|saving throws|saves|skills|cr|pb|proficiency(?: bonus)?|challenge(?: rating)?"
    r"|(?:senses|languages|gear|(?:damage |condition )?(?:immunities|resistances|vulnerabilities))"
    r"(?: .*)?"
)
_LABEL_UNLESS_A_STOP_FOLLOWS = pattern(
    r"(?:first |second |subsequent )?failures?(?: or success| by .*)?|success|trigger|response"
    r"|(?:hit or )?miss|at will|cantrips?|effect|target|range|reach|damage|notes?|recharge"
    rf"|(?:legendary )?(?:action )?uses|{ABILITY}(?: sav.*)?|initiative|alignment|size|type|source"
    r"|environment|(?:damage|condition) (?:immunity|resistance|vulnerability)"
)
_SMALL_WORDS = frozenset(
    ["a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the",
     "to", "with", "without", "beyond", "through", "under", "upon", "over", "against", "is"]
)  # fmt: skip
_OPENS_A_SENTENCE = ("the", "a", "an", "it", "its", "if", "on", "each", "this", "they", "roll")
_SPELL_LIST = pattern(r"(?:at will\)?|/ ?day(?: each)?|slots?\)) ?:[^.:]*$")
_SENTENCE_ENDS = re.compile(r"(?:[.!?][\"')]?|following\s[\w\s]{1,30}:)\s+$")
_OFFERS = pattern(r"\b(?:following|below|as follows)\b")
_NUMBERED = re.compile(r"(?<!Uses)[.:]\s+\d\d?[.:]\s+$")
_IN_A_ROLL = ("melee", "ranged", "weapon", "spell", "attack")
_MOST_OPTIONS = 12
_LOOK_BACK = 400


def cut(text: str) -> tuple[str, list[Passage]]:
    """Returns whatever comes before the first name too. `text` is as `markup.page` leaves it."""
    names: list[re.Match[str]] = []
    width = max(map(len, text.split("\n")))
    for word in _WORD_THAT_MAY_OPEN.finditer(text):
        since = names[-1].end("mark") if names else 0
        found = word.start() >= since and _NAME.match(text, word.start())
        if found and _Candidate(found, since, width).is_a_name():
            names.append(found)
    edges = [*(each.start() for each in names), len(text)]
    cuts = [
        Passage(_flat(found["heading"]), _flat(text[found.end("mark") : end]))
        for found, end in zip(names, edges[1:], strict=True)
    ]
    return text[: edges[0]], list(_with_their_options(cuts))


def is_titled(words: str) -> bool:
    said = [word for word in words.split() if word[0].isalpha()]
    capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in said)
    return bool(said) and capitals and said[0][0].isupper() and said[-1][0].isupper()


def breaks_early(line: str, following: str, width: int) -> bool:
    """Whether the next word would have fitted, so that the line was ended on purpose."""
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) < 0.8 * width


def _with_their_options(cuts: list[Passage]) -> Iterator[Passage]:
    """`First Roar` and `Second Roar` look like actions, but belong to the `Roar` above them."""
    at = 0
    while at < len(cuts):
        offer, at = cuts[at], at + 1
        words = set(offer.heading.split()) if _OFFERS.search(offer.text) else set()
        options = list(takewhile(partial(_is_an_option, words), cuts[at : at + _MOST_OPTIONS]))
        if options[1:]:
            at += len(options)
            listed = (f"{each.heading}. {each.text}" for each in options)
            offer = offer._replace(text=" ".join([offer.text, *listed]))
        yield offer


def _is_an_option(of: set[str], passage: Passage) -> bool:
    *first, last = passage.heading.split()
    return bool(first and last in of and SAVE.search(passage.text))


class _Candidate:
    """Words that end in a full stop or a colon, and what is around them."""

    def __init__(self, found: re.Match[str], since: int, width: int) -> None:
        """`since` is where the last name ended."""
        text, start = found.string, found.start()
        self.written, self.name, self.mark = found["name"], _flat(found["name"]), found["mark"]
        self.is_first, self.width = not since, width
        self.before = text[max(since, start - _LOOK_BACK) : start]
        self.after = _flat(text[found.end("mark") : found.end("mark") + 80])
        self.opens_a_line = start == 0 or text[start - 1] == "\n"
        self.last_word = "".join(self.before[-40:].split()[-1:])
        self.opens_a_sentence = not self.last_word or bool(_SENTENCE_ENDS.search(self.before[-45:]))
        above = text[max(start - _LOOK_BACK, 0) : max(start - 1, 0)].rpartition("\n")[2]
        runs_on = self.last_word in (*_SMALL_WORDS, "its", "his", "her", "their", "uses", "casts")
        self.set_apart = self.opens_a_line and not runs_on and breaks_early(above, self.name, width)

    def is_a_name(self) -> bool:
        if self._is_a_label():
            return False
        if "\t" in self.mark:  # it was in bold
            one_line = self.opens_a_line and "\n" not in self.written
            return one_line and (self.name[0].isupper() or "." in self.mark)
        if not (self.is_first or self.last_word):
            return False
        if ATTACK.match(self.after):
            return self._names_an_attack()
        if not (self.mark.strip() and self.after) or re.search(r"\d", self.name):
            return False
        if ":" in self.mark:
            apart = self.opens_a_line and (self.opens_a_sentence or self.set_apart)
            return apart and is_titled(self.name)
        return self._is_in_its_place() if is_titled(self.name) else self._is_in_lower_case()

    def _is_a_label(self) -> bool:
        if self.last_word.lower() in _IN_A_ROLL and self.name.lower().endswith(
            (*_IN_A_ROLL, "roll")
        ):
            return True
        if "." in self.mark:
            is_an_attack = self.last_word and ATTACK.match(self.after)
            return bool(_LABEL.fullmatch(self.name) and not is_an_attack)
        return any(each.fullmatch(self.name) for each in (_LABEL, _LABEL_UNLESS_A_STOP_FOLLOWS))

    def _names_an_attack(self) -> bool:
        """Any words will do, as in `Long sword +3, frost`."""
        two_lines = re.search(r"\n[A-Z]", self.written)
        if is_titled(self.name) and not self.last_word.endswith(":"):
            return self.opens_a_sentence or not two_lines
        opens = self.opens_a_line and self.name[0].isupper()
        apart = opens or self.opens_a_sentence or self._follows_the_numbers()
        return bool(self.mark.strip() and apart and not two_lines)

    def _is_in_lower_case(self) -> bool:
        """Such as `Keen smell`, which only its place tells from a short sentence."""
        words = self.name.split()
        brief = len(words) < 4 and words[0].istitle() and words[0].lower() not in _OPENS_A_SENTENCE
        apart = not self.last_word or (self.set_apart and self.opens_a_sentence)
        return brief and apart and self.mark.endswith(" ") and not {"is", "are"} & set(words)

    def _is_in_its_place(self) -> bool:
        if self.opens_a_sentence:
            return not _NUMBERED.search(self.before[-16:])
        first, broken, rest = self.written.partition("\n")
        if broken and self.opens_a_line and rest.strip() and breaks_early(first, rest, self.width):
            return False
        if self.last_word[-1] in ",:":
            return False
        if self.set_apart or self._follows_the_numbers():
            return True
        ends_a_spell = self.last_word.islower() and self.last_word not in _SMALL_WORDS
        return (self.opens_a_line or ends_a_spell) and bool(_SPELL_LIST.search(_flat(self.before)))

    def _follows_the_numbers(self) -> bool:
        """Those at the top of a block, which end in no full stop."""
        return self.is_first and self.last_word[-1:] in ")-0123456789"


def _flat(text: str) -> str:
    return " ".join(text.split())
