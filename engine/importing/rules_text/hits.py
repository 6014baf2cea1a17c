"""The damage that follows an attack's `Hit:`."""

import re
from typing import NamedTuple

from engine.importing.rules_text import amounts
from engine.importing.rules_text.amounts import AMOUNT, DAMAGE, PART
from engine.importing.rules_text.outcomes import Outcome
from engine.importing.rules_text.wording import pattern

_DAMAGE = pattern(rf"{DAMAGE}|{AMOUNT}(?=[.,]|$| plus {PART})")
_LAST_PART = pattern(rf",? (?:plus|and|\+) {PART}$")
_SAVED_AGAINST = pattern(r" \((?:dc|a dc)\b| unless | (?:with|on) a (?:failed |successful )?dc\b")
_OTHERWISE = pattern(
    rf"(?: in melee)?(?:,? or|,) ({DAMAGE}(?:(?! (?:plus|\+|and) (?:\d|the|it))[^,.]){{0,100}})"
    rf"| \((?:or )?({DAMAGE}[^()]{{0,100}})\)"
)
_TWO_HANDS = pattern(r"two hands|at range")
_MORE = pattern(rf",? (?:plus|\+|and) ({DAMAGE})")
_SOMETIMES = pattern(
    r" (?:(?:if|when|while) ([^.]{1,300})|((?:on a|at the|against|to|for each|per) [^.]{1,300}))"
)


class Blow(NamedTuple):
    riders: list[Outcome]  # damage that is dealt only sometimes
    unread: list[str]
    rest: str  # the text after the damage


def read(text: str, main: Outcome) -> Blow:
    """What every hit deals is added to `main`."""
    if not (first := _DAMAGE.match(text)):
        return Blow([], [], text)
    qualified = _SOMETIMES.match(text, first.end()) or _SAVED_AGAINST.match(text, first.end())
    if qualified and (last := _LAST_PART.search(first[0])):
        first = _DAMAGE.match(text, 0, last.start()) or first
    main.damage += filter(None, [amounts.damage(f"{first[0]} damage", main.notes)])
    return _more(text[first.end() :], main)


def _more(rest: str, main: Outcome) -> Blow:
    riders, unread = list[Outcome](), list[str]()
    while found := _OTHERWISE.match(rest) or _MORE.match(rest):
        if found.re is _MORE and _SAVED_AGAINST.match(rest, found.end()):
            return Blow(riders, unread, f"The target takes {rest[found.start(1) :]}")
        rest = rest[found.end() :]
        if found.re is _OTHERWISE and _TWO_HANDS.search(found[0]):
            main.notes.append(f"the first damage is taken, not “{found[1] or found[2]}”")
        elif found.re is _OTHERWISE:
            unread.append(found[0].strip(", ") + ".")
        elif guard := _SOMETIMES.match(rest):
            riders.append(Outcome(main.notes, only_if=guard[1] or guard[2]))
            riders[-1].read(found[1])
            rest = rest[guard.end() :]
        else:
            main.read(found[1])
    return Blow(riders, unread, re.sub(r"^[., ]*(?:and )?", "", rest))
