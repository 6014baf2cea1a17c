"""The grammar of dice, as Avrae, Roll20 and Dice Maiden users type them.

sum     = product {sign product}
product = atom {("*" | "/") atom}
atom    = (dice {operator} | number | "(" sum ")" | average "(" sum ")") [label]
"""

import re
import unicodedata
from dataclasses import replace
from typing import Literal

from engine import limits
from engine.errors import RuleError
from engine.parsing import names
from engine.parsing.expressions import EXPLOSIONS, KINDS, Dice, Term

_DEEPEST = 5
_LARGEST = 10**9
_OPERAND = r"(?= ?(?:[-+] ?)*(?:[\d(]|d ?[\d%]))"
_PLUS = rf" ?(?:((?:[-+] ?)+)|,? ?(?:plus|and)\b){_OPERAND}"
_EDGE = r"adv(?:antage)?|dis(?:adv(?:antage)?)?"
_PICK = r"(<=|>=|[<>=]|)(\d+)"
# Text that looks like dice notation. A comment with any is refused unless it starts with #.
_NOTATION = re.compile(
    r"^[^ ,:.]|^[,.]\d|^ (?:\d+$|[-+*!]$|[+/^]|\( ?\d+ ?\)|(?:plus|minus|times|ul|nr)\b)"
    rf"|(?<![\w'])(?:\d*d[\d%]|\d+df\b|(?:{_EDGE})\b|(?:[kdp][hl]?|r[roa]?|i?[er]|m[ia]|[tfbx])[<>=]*\d)"
    r"|\s(?:[-+*/^<>=!]+|x) ?\(?\d|\+\d"
    # An operator that we lack, straight after the dice.
    r"|^ (?:[%&|\\~@$?_·•±\u2200-\u22ff\u2a00-\u2aff]+|mod(?:ulo)?|div(?:ided)?(?: by)?|"
    r"multiplied by|over) ?[-(]?\d|^ ?[:;] ?\d+$|^ [%&|\\~^]+$"
)


class Reader:
    def __init__(self, text: str, examples: str, *, commented: bool) -> None:
        self._text, self._examples, self._commented = text, examples, commented
        # Folding letter by letter keeps positions, so labels and comments stay as typed.
        self._folded = "".join(_fold_letter(letter) for letter in text)
        self._at, self._labelled = 0, False

    def read(self, *, repeats: bool = False) -> tuple[list[Dice], str]:
        self._take(r"[!/]r(?:oll)? |hit: ?")
        rolls: list[Dice] = []
        while not rolls or (repeats and self._take(rf" ?; ?{_OPERAND}")):
            times = repeats and self._take(
                r" ?(\d+)(?:x ?| ?# ?| )(?=\(?\d*d[\d%])(?<!\d (?=d))(?<!\d (?=\())"
            )
            count = limits.within("Repeats", int(times[1]), 1, limits.REPEATS) if times else 1
            rolls += [self._bounded(self._with_edge(self._sum(0)))] * count
        limits.within("Repeats", len(rolls), 1, limits.REPEATS)
        return rolls, self._comment()

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(pattern).match(self._folded, self._at)
        self._at = found.end() if found else self._at
        return found

    def _refusal(self, at: int | None = None, why: str = "") -> RuleError:
        rest = self._text[self._at if at is None else at :].strip()
        place = ": I am lost at “{}”" if rest and rest != self._text else ""
        said = f"I can't read “{{}}” as dice{place}. {why}Try {self._examples}."
        return RuleError(said, self._text, rest)

    def _within(self, what: str, number: str, low: int, high: int) -> int:
        if not low <= int(number) <= high:
            raise RuleError(
                "In “{}”, {} must be from {} to {}, not {}. Try " + self._examples + ".",
                self._text,
                what,
                low,
                f"{high:,}",
                number,
            )
        return int(number)

    def _sum(self, depth: int) -> Dice:
        if depth > _DEEPEST:
            raise self._refusal(why=f"Brackets go {_DEEPEST} deep at most. ")
        terms: list[Term] = []
        while signs := self._take(_PLUS if terms else r" ?((?:[-+] ?)*)"):
            term = replace(self._product(depth), sign=(-1) ** (signs[1] or "").count("-"))
            terms += _unbracketed(term)
        return Dice(tuple(terms))

    def _product(self, depth: int) -> Term:
        term = self._atom(depth)
        while found := self._take(rf" ?([*x/]){_OPERAND}"):
            operator: Literal["*", "/"] = "/" if found[1] == "/" else "*"
            factor = self._atom(depth)
            by = Dice((factor,))
            if operator == "/" and not (by.is_fixed and by.value() > 0):
                raise self._refusal(found.start(), "Divide by a plain number above 0. ")
            term = replace(term, factors=(*term.factors, (operator, factor)))
        return term

    def _atom(self, depth: int) -> Term:
        start = self._at
        if self._take(r" ?\d*df\b"):
            raise self._refusal(start, "I have no Fudge dice. ")
        if found := self._take(r" ?(\d*) ?d ?(\d+|%)"):
            count = self._within("the number of dice", found[1] or "1", 1, limits.DICE)
            typed = "100" if found[2] in ("%", "00") else found[2]
            sides = self._within("a die's sides", typed, 1, limits.SIDES)
            term = self._operated(Term(1, count, sides))
        elif found := self._take(r" ?(?:(\d+) (?=\( ?\d* ?d ?\d))?\("):
            inside = self._sum(depth + 1)
            if not self._take(r" ?\)"):
                raise self._refusal(why="A bracket is not closed. ")
            if found[1] and abs(2 * int(found[1]) - _twice_the_average(inside)) > 2:
                raise self._refusal(start, "That number is not the average of the dice after it. ")
            term = Term(1, 0, bracket=inside)
        elif found := self._take(r" ?(\d+)"):
            term = Term(1, self._within("a number", found[1], 0, limits.STAT))
        else:
            raise self._refusal()
        return replace(term, label=self._label())

    def _label(self) -> str:
        # At the end of a roll with no other label, a kind of damage is the start of its comment.
        then = f"(?={_PLUS})" if self._commented and not self._labelled else r"\b"
        found = self._take(r" ?\[ ?([^\[\]]*?) ?\]") or self._take(
            rf" ({'|'.join(KINDS)})(?: damage)?{then}"
        )
        if found and (inside := _NOTATION.search(f" :{found[1]}"[1:])):
            raise self._refusal(found.start(1) + inside.start() - 1, "A label is only words. ")
        self._labelled |= bool(found)
        if found and found[1] in KINDS:
            return found[1]
        return self._text[found.start(1) : found.end(1)] if found else ""

    def _operated(self, term: Term) -> Term:
        """Reads rerolls, explosions, limits and keeps.

        After a space, `r` and `e` follow Dice Maiden: they apply once, `r2` to 2 or less and `e5`
        to 5 or more.
        """
        start, every = self._at, term.faces
        while True:
            if found := self._take(r" (i?)r(\d+)"):
                again, faces = bool(found[1]), self._picked(every, "<=", found[2])
            elif found := self._take(rf" ?(?:(ro)|rr?){_PICK}"):
                again, faces = not found[1], self._picked(every, found[2], found[3])
            else:
                break
            if term.rerolls and again != term.rerolls_again:
                raise self._refusal(found.start(), "Use one kind of reroll. ")
            term = replace(term, rerolls=_both(term.rerolls, faces), rerolls_again=again)
        while True:
            if found := self._take(r" (i?)e(\d+|\b(?! ?\w))"):
                once, faces = not found[1], self._picked(every, ">=", found[2] or str(every[-1]))
            elif found := self._take(rf"(?:!|e(o?)){_PICK}|!(?![!p])"):
                once = bool(found[1])
                faces = self._picked(every, found[2] or "", found[3] or str(every[-1]))
            else:
                break
            explosions = 1 if once else EXPLOSIONS
            if term.explodes and explosions != term.explosions:
                raise self._refusal(found.start(), "Use one kind of explosion. ")
            term = replace(term, explodes=_both(term.explodes, faces), explosions=explosions)
        always_rerolls = term.rerolls_again and len(term.rerolls) == len(every)
        if always_rerolls or len(term.explodes) == len(every):
            raise self._refusal(start, "That would never stop rolling. ")
        if found := self._take(r" ?min?(\d+)"):
            term = replace(term, least=self._within("a minimum", found[1], 1, every[-1]))
        if found := self._take(r" ?max?(\d+)"):
            term = replace(
                term, most=self._within("a maximum", found[1], term.least or 1, every[-1])
            )
        if found := self._take(r" ?k([hl]?)(\d+|(?![a-z]))"):
            keep = self._within("the dice kept", found[2] or "1", 1, term.count)
            term = replace(term, keep=keep, keep_lowest=found[1] == "l")
        elif term.count > 1 and (found := self._take(r" ?(?:[dp]([hl])(\d+|(?![a-z]))|d(\d+))")):
            drop = self._within("the dice dropped", found[2] or found[3] or "1", 1, term.count - 1)
            term = replace(term, drop=drop, keep_lowest=found[1] == "h")
        return term

    def _picked(self, every: list[int], how: str, typed: str) -> tuple[int, ...]:
        number = int(typed)
        faces = tuple(
            face
            for face in every
            if ("<" in how and face < number)
            or (">" in how and face > number)
            or (how not in ("<", ">") and face == number)
        )
        if not faces:
            raise self._refusal(self._at - len(how + typed), "The die has no such face. ")
        return faces

    def _with_edge(self, dice: Dice) -> Dice:
        found = self._take(rf",? (?:with |at )?({_EDGE})\b")
        if not found:
            return dice
        rolled = [leaf for leaf in dice.leaves() if leaf.sides]
        favoured = [leaf for leaf in rolled if leaf.sides == 20] or rolled
        if [leaf.count for leaf in favoured] != [1]:
            raise self._refusal(found.start(), "That goes with a single d20. ")
        twice = replace(favoured[0], count=2, keep=1, keep_lowest=found[1].startswith("dis"))
        return dice.with_leaves(lambda leaf: twice if leaf is favoured[0] else leaf)

    def _bounded(self, dice: Dice) -> Dice:
        if sum(leaf.count for leaf in dice.leaves() if leaf.sides) > limits.DICE:
            raise self._refusal(0, f"A roll can have {limits.DICE} dice at most. ")
        if _reach(dice) > _LARGEST:
            raise self._refusal(0, f"A roll can come to {_LARGEST:,} at most. ")
        return dice

    def _comment(self) -> str:
        if not self._commented:
            self._take(r"(?: (?:points? of )?(?:damage|dmg|healing|hp|hit points|stamina))?\.?")
            if self._at < len(self._text):
                raise self._refusal()
        rest = self._folded[self._at :]
        if not self._take(r" ?#| ! ") and (found := _NOTATION.search(rest.partition("#")[0])):
            raise self._refusal(self._at + found.start(), "If that is a comment, put # before it. ")
        return self._text[self._at :].lstrip(" #,:.")


def _fold_letter(letter: str) -> str:
    signs = {"×": "*", "÷": "/"}
    folded = signs.get(letter) or unicodedata.normalize("NFKC", letter).lower()
    folded = folded.translate(names.PUNCTUATION)
    # Leave superscripts alone, or `d6²` would be read as `d62`.
    return folded if len(folded) == 1 and folded.isdecimal() == letter.isdecimal() else letter


def _both(some: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted({*some, *more}))


def _twice_the_average(dice: Dice) -> int:
    return dice.value(lambda term: term.count) + dice.value(lambda term: term.count * term.sides)


def _reach(dice: Dice) -> int:
    """An upper bound on the absolute value of any total."""
    total = 0
    for term in dice.terms:
        dice_reach = term.count * (term.sides or 1)
        if term.explodes:
            dice_reach *= 1 + term.explosions
        size = _reach(term.bracket) if term.bracket else dice_reach
        for operator, factor in term.factors:
            size *= max(_reach(Dice((factor,))), 1) if operator == "*" else 1
        total += size
    return total


def _unbracketed(term: Term) -> list[Term]:
    """Removes a bracket that is simply added, as in a stat block's `7 (2d6)`."""
    inside = term.bracket.terms if term.bracket else ()
    if not inside or term.factors or term.sign < 0 or inside[-1].factors or inside[-1].label:
        return [term]
    return [*inside[:-1], replace(inside[-1], label=term.label)]
