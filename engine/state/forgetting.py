"""Taking a user's id out of stored text. No table is opened for it, which would be far slower."""

import json
import re
from itertools import count
from typing import Any

from engine import limits
from engine.parsing import names

ERASED_USER = "someone"


def spellings(user: int) -> tuple[str, ...]:
    """Their mentions, and then the bare id, which an escaped mention leaves."""
    return f"<@{user}>", f"<@!{user}>", str(user)


def unmentioned(text: str, user: int) -> str:
    for spelling in spellings(user):
        text = text.replace(spelling, ERASED_USER)
    return text


def without_user(text: str, user: int) -> str:
    """A table's document, in any format."""
    if str(user) not in text:
        return text
    for field in ("owner", "deputy", "drawn_by"):
        text = text.replace(f'"{field}":"{user}"', f'"{field}":null')
    for field in ("gms", "guests"):
        text = re.sub(
            rf'("{field}":\[)([^\]]*)',
            lambda ids: ids[1] + ",".join(id_ for id_ in ids[2].split(",") if id_ != f'"{user}"'),
            text,
        )
    return unmentioned(_renamed(text, user), user) if str(user) in text else text


def _renamed(text: str, user: int) -> str:
    """Those who are named after the user get names that nobody else has."""
    try:
        tree = json.loads(text, object_hook=lambda each: each)  # which lets threads switch
        roster: list[dict[str, Any]] = tree.get("combatants", [])
        mentioning = {who["id"] for who in roster if str(user) in who["name"]}
    except (ValueError, LookupError, TypeError, AttributeError):  # damaged, but still to be cleaned
        return text
    if not mentioning:
        return text
    taken: set[str] = set()
    # The hidden give way, since a number would betray them.
    for who in sorted(roster, key=lambda who: (who.get("hidden", False), who["id"] in mentioning)):
        name = unmentioned(who["name"], user)
        stem = name[: limits.NAME - 4].rstrip()
        numbered = (f"{stem} {number}" for number in count(2))
        while names.fold(name) in taken:
            name = next(numbered)
        taken.add(names.fold(name))
        who["name"] = name
    return json.dumps(tree, ensure_ascii=False, separators=(",", ":"))
