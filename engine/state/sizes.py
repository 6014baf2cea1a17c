"""The most that an imported table may hold in each list or dict whose field states no limit.

They are not the fields' own, because earlier releases stored whatever a file held and that must
still open, and because no move may fail to save. Each is well above what play leaves there.
"""

from typing import Any

from engine import limits

_EVER_SEATED = 10 * limits.COMBATANTS  # a round or a night remembers those who have left
_TOKENS = 2 * limits.COMBATANTS * limits.INITIATIVE
_WAITS = (limits.HORRORS + 3 * limits.WAITING_TESTS) * limits.COMBATANTS
_OF_PEOPLE = (
    "screamers", "sleepers", "bids", "places", "tallies", "last_turns", "holds", "reminded",
    "turns", "held", "declarations", "passed", "resolved", "entrusted", "delayed", "actors",
    "finished", "barred", "busy", "done", "used", "strikes", "stuck", "targets", "also",
)  # fmt: skip
_OF_A_SHEET = (
    "skills", "spells", "grimoire", "mundane", "ticks", "loaded", "features", "items", "natural",
    "lasting", "saves", "sequences", "further", "aliases", "skip_rows",
)  # fmt: skip

# By the field's name, wherever it is. A list within a field has that field's limit too.
MOST = {
    "boxes": limits.BOXES,
    "ground": limits.OLD_GROUND,
    "waits": _WAITS,
    **dict.fromkeys(("drawn", "dice", "lines"), _TOKENS),
    **dict.fromkeys(_OF_PEOPLE, _EVER_SEATED),
    **dict.fromkeys(_OF_A_SHEET, 10 * limits.SKILLS),
}


def too_long(tree: dict[str, Any]) -> str | None:
    """The first field of a decoded file that is over its limit."""
    pending: list[tuple[str, Any]] = [("", tree)]
    while pending:
        field, value = pending.pop()
        if field in MOST and len(value) > MOST[field]:
            return field
        members = value.items() if isinstance(value, dict) else (("", each) for each in value)
        for name, member in members:
            if isinstance(member, list):
                pending.append((name if name in MOST else field, member))
            elif isinstance(member, dict):
                pending.append((name, member))
    return None
