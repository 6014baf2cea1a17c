"""Vulnerabilities, resistances and immunities."""

import re

from engine.content.effects import Against
from engine.content.fifth import ConditionName
from engine.importing.rules_text import wording
from engine.importing.rules_text.source import Account
from engine.importing.rules_text.wording import CONDITION, TYPE, pattern

_PHYSICAL = r"(?:bludgeoning|piercing|slashing)"
_SOME = rf"{_PHYSICAL}(?:(?:, ?and | and |, ?|/){_PHYSICAL}){{0,2}}"
# As far as the next thing in the list.
_REST = rf"(?:(?!, ?(?:and )?(?:{TYPE}|{CONDITION})\b)[^;]){{0,100}}"
_NONMAGICAL = pattern(
    rf"(?:{_SOME}(?: damage)?|(?<![\w] )damage) (?:from|that is) non[- ]?magic{_REST}"
    rf"|non[- ]?magic(?:al)? {_SOME}{_REST}"
)
_PLAIN = pattern(rf"(?:and )?(?:{TYPE}|{CONDITION})(?: and (?:{TYPE}|{CONDITION}))?(?: damage)?\.?")
_INITIALS, _SPELT_OUT = pattern(r"\bb/p/s\b"), "bludgeoning, piercing and slashing"
_EXCEPTION = pattern(r"n't|\bnot\b|except")
_PROVISO = pattern(r"\b(?:while|when|only|if|unless|adamantine)\b")
_NOTHING = ("", "and", "none", "false")


def read(
    label: str, text: str, account: Account
) -> tuple[tuple[Against, ...], tuple[ConditionName, ...]]:
    against: list[Against] = []
    conditions: list[ConditionName] = []
    unread = []
    for group in _INITIALS.sub(_SPELT_OUT, wording.cleaned(text)).split(";"):
        if found := _NONMAGICAL.search(group):
            silver = "silver" in found[0].lower()
            against.append("nonmagical-nonsilver" if silver else "nonmagical")
            excepts = _PROVISO.search(found[0]) or (_EXCEPTION.search(found[0]) and not silver)
            if excepts or 0 < len(wording.types_in(found[0])) < 3:
                unread.append(found[0])
            group = group[: found.start()] + group[found.end() :]
        # A proviso covers the whole of a list such as `piercing and slashing from arrows`.
        if proviso := re.search(rf"{_SOME} (?:from|while|made) .*", group, re.IGNORECASE):
            unread.append(proviso[0])
            group = group[: proviso.start()]
        for each in filter(None, (part.strip(" -") for part in group.split(","))):
            if _PLAIN.fullmatch(each):
                against += wording.types_in(each)
                conditions += wording.conditions_in(each)
            elif " ".join(wording.words(each)) not in _NOTHING:
                unread.append(each)
    if label != "Immune":  # play knows no lesser defence against a condition
        unread, conditions = [*unread, *conditions], []
    if against or conditions or unread:
        account.trait(label, applied=bool(against or conditions), unread="; ".join(unread))
    return tuple(dict.fromkeys(against)), tuple(dict.fromkeys(conditions))
