"""What the name of a 5e weapon says of it, such as `+1 Rapier` or `silvered dagger`."""

import re
from dataclasses import replace
from functools import cache

from engine.content import reference
from engine.content.actions import Action
from engine.parsing import names

_MAGICAL = re.compile(r"\+[1-3]\b|\bmagic(?:al)?\b")
_SILVER = re.compile(r"\bsilver(?:ed)?\b")


def as_named(action: Action) -> Action:
    name = names.key(action.name)
    facts = " ".join(_facts().get(word, "") for word in re.findall("[a-z]+", name))
    return replace(
        action,
        magical=bool(_MAGICAL.search(name)),
        silver=bool(_SILVER.search(name)),
        ranged="ranged" in facts,
        finesse="finesse" in facts,
    )


@cache
def _facts() -> dict[str, str]:
    """By the noun of each SRD weapon's name."""
    return {
        names.key(each.name).partition(",")[0].split()[-1]: " ".join(each.lines)
        for each in reference.written()
        if (each.kind, each.game) == ("weapon", "5e")
    }
