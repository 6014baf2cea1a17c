"""Vulnerabilities, resistances and immunities."""

import re

from engine.content.effects import Against
from engine.content.fifth import ConditionName
from engine.importing.rules_text import wording
from engine.importing.rules_text.source import Account
from engine.importing.rules_text.wording import CONDITION, TYPE, pattern

_PHYSICAL = r"(?:bludgeoning|piercing|slashing)"
_SOME = rf"{_PHYSICAL}(?:(?:,? and |, ?|/){_PHYSICAL}){{0,2}}"
_NONMAGICAL = pattern(
    rf"{_SOME}(?: damage)? (?:from|that is) non-?magic[^;]{{0,100}}"
    rf"|non-?magic(?:al)? {_SOME}[^;]{{0,100}}"
)
_PLAIN = pattern(rf"(?:and )?(?:{TYPE}|{CONDITION})(?: and (?:{TYPE}|{CONDITION}))?(?: damage)?\.?")
_INITIALS, _SPELT_OUT = pattern(r"\bb/p/s\b"), "bludgeoning, piercing and slashing"
_EXCEPTION = pattern(r"n't|\bnot\b|except")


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
            if len(wording.types_in(found[0])) < 3 or (_EXCEPTION.search(found[0]) and not silver):
                unread.append(found[0])
            group = group[: found.start()]
        # A proviso covers the whole of a list such as `piercing and slashing from arrows`.
        if proviso := re.search(rf"{_SOME} (?:from|while|made) .*", group, re.IGNORECASE):
            unread.append(proviso[0])
            group = group[: proviso.start()]
        for each in filter(None, (part.strip(" -") for part in group.split(","))):
            if _PLAIN.fullmatch(each):
                against += wording.types_in(each)
                conditions += wording.conditions_in(each)
            elif wording.words(each) not in ([], ["and"], ["none"]):
                unread.append(each)
    if against or conditions or unread:
        account.trait(label, applied=bool(against or conditions), unread="; ".join(unread))
    return tuple(dict.fromkeys(against)), tuple(dict.fromkeys(conditions))
