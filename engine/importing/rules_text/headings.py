"""A passage's name, and the limits in brackets after it: `Web (Recharge 5-6)`."""

from dataclasses import replace
from functools import lru_cache

from engine import limits
from engine.content.actions import Action
from engine.importing.rules_text.source import Passage
from engine.importing.rules_text.wording import cleaned, pattern
from engine.parsing import names

_BRACKETS = pattern(r" ?\(([^()]{1,80})\)")
_SEPARATOR = pattern(r"[,;] ?(?! ?or (?:a )?long)")
_RECHARGE = pattern(r"recharges?:? (?:on (?:an? )?)?([2-6])6?\b")
_REST = pattern(r"(?:recharges? after an?|(\d{1,2}) ?/) ?(short|long|rest)")
_DAILY = pattern(r"(\d{1,2}) ?(?:/|per |a ) ?day")
_COST = pattern(r"(?:costs? )?([1-9]) (?:legendary )?actions?")
_TURN = pattern(r"1 ?/ ?turn")


def read(heading: str) -> Action:
    """An action that has only its name and what it spends."""
    return _read(heading[: limits.TEXT])


def with_its_limit(passage: Passage) -> Passage:
    """Some put it after the name's full stop: `Howl. (1/Day) The wolf…`."""
    found = _BRACKETS.match(passage.text)
    if not found or read(f"It ({found[1]})").name != "It":
        return passage
    rest = passage.text[found.end() :].lstrip(" .:")
    return passage._replace(heading=f"{passage.heading.rstrip(' .:')} ({found[1]})", text=rest)


def limit(named: Action) -> str:
    """What it spends, for the reminder of a trait."""
    if named.recharge:
        return f"(Recharge {named.recharge}+) "
    return f"({named.uses}/{'day' if named.refills == 'long' else 'rest'}) " if named.uses else ""


@lru_cache(maxsize=1024)
def _read(heading: str) -> Action:
    name, action = cleaned(heading).strip(" .:"), Action("Unnamed")
    for bracket in _BRACKETS.finditer(name):
        others = []
        for said in _SEPARATOR.split(bracket[1]):
            if (limited := _limited(action, said)) is None:
                others.append(said)
            else:
                action = limited
        name = name.replace(bracket[0], f" ({', '.join(others)})" if others else "").strip()
    return replace(action, name=names.shortened(name, limits.NAME)) if names.fold(name) else action


def _limited(action: Action, said: str) -> Action | None:
    if found := _RECHARGE.search(said):
        return replace(action, recharge=int(found[1]))
    if found := _REST.search(said):
        slowly = found[2].lower() == "long"
        return replace(action, uses=int(found[1] or 1), refills="long" if slowly else "short")
    if not action.uses and (found := _DAILY.search(said)):
        return replace(action, uses=int(found[1]))
    if found := _COST.fullmatch(said):
        return replace(action, cost=int(found[1]))
    return action if _TURN.fullmatch(said) else None
