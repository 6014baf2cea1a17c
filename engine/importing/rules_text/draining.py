"""Recognising a loss of maximum HP in an action's rules text."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.content.actions import Action, LifeDrain, Save
from engine.content.effects import DamageType
from engine.content.fifth import ABILITIES, Ability
from engine.importing.rules_text.wording import TYPE, pattern

_DRAIN = pattern(
    r"(?<=\. )(?:if the target is a creature, )?(?:(?:it|the target) must succeed on a "
    rf"dc (?P<dc>\d\d?) (?P<ability>{'|'.join(ABILITIES)})[a-z]* saving throw or (?:have )?)?"
    r"(?:the target's|its) hit point maximum (?:(?:is )?reduced|decreases) by an amount equal to "
    rf"the (?:(?P<type>{TYPE}) )?damage taken"
    r"(?P<leeches>, and the [\w' -]{1,40} regains hit points equal to that amount)?\."
)
_AS_USUAL = pattern(
    r" (?:(?:this|the) reduction lasts until the (?:target|creature) finishes a long rest"
    r"|the target dies if this \w+ reduces its hit point maximum to 0)\."
)
_OTHER_END = pattern(r"\breduction\b[^.]{0,60} lasts\b")
_PROVISO = pattern(r"\bif\b")


def read(text: str, read_rest: Callable[[str], tuple[Action, str]]) -> tuple[Action, str]:
    """The action and its unread words. A drain that may hang on anything else is left unread."""
    found = _DRAIN.search(text)
    if found is None or _PROVISO.search(text, 0, found.start()):
        return read_rest(text)
    after, kind = _AS_USUAL.sub("", text[found.end() :]), (found["type"] or "").lower()
    action, unread = read_rest(text[: found.start()].rstrip() + after)
    if not action.damage or kind not in action.damage or any(r.damage for r in action.riders):
        return read_rest(text)
    drain = LifeDrain(
        cast(DamageType | None, kind or None),
        Save(cast(Ability, found["ability"].lower()), int(found["dc"])) if found["dc"] else None,
        "until ended" if _OTHER_END.search(after) else LifeDrain.lasts,
    )
    leeches = "all" if found["leeches"] else action.leeches
    return replace(action, drains=drain, leeches=leeches), unread
