"""Ranks in advanced skills and spells."""

from collections.abc import Iterable

from engine.parsing import names
from engine.state.combatant import Combatant


def known(who: Combatant, name: str) -> str | None:
    """The skill of this very name, as their sheet spells it."""
    return next((skill for skill in who.skills if names.key(skill) == names.key(name)), None)


def rank(who: Combatant, skill: str | None) -> int:
    """With the best item's bonus, which counts only for someone trained."""
    if skill not in who.skills:
        return 0
    helps = (
        amount
        for item in who.gear
        for name, amount in item.bonuses.items()
        if names.key(name) == names.key(skill)
    )
    return who.skills[skill] + max(helps, default=0)


def best(who: Combatant, among: Iterable[str]) -> str | None:
    return max(among, key=lambda skill: rank(who, skill), default=None)
