"""Bringing an edited export's ids back down, so that there is room to count on."""

from collections.abc import Callable
from typing import Any

from engine.errors import RuleError
from engine.state.table import Table

_LARGEST = 10**9
_IDS = frozenset({
    "wounded", "tended_by",
    "id", "who", "whose", "opener", "engaged", "ranger", "by", "call", "condition", "target",
    "challenger", "defender", "stamp", "waiting", "screamers", "sleepers", "actors", "finished",
    "barred", "busy", "held", "passed", "resolved", "drawn", "lines", "number", "foe", "attacker",
    "targets", "after", "done", "stuck", "entrusted", "holds", "sustained_by",
})  # fmt: skip
_KEYED_BY_ID = frozenset(
    {"choices", "bids", "turns", "enemy_tokens", "tallies", "last_turns", "used", "strikes"}
)
_ROOM_TO_COUNT_ON = 10**14


def renumbered(table: Table) -> Table:
    """They keep their order, since a turn is compared with a condition by id."""
    found: set[int] = set()

    def noted(number: int) -> int:
        found.add(number)
        return number

    tree = table.model_dump(mode="json", exclude_defaults=True, exclude={"ground"})
    _mapped(tree, noted)
    first = max((number for number in found if number <= _LARGEST), default=0) + 1
    lower = {old: new for new, old in enumerate(sorted(n for n in found if n > _LARGEST), first)}
    if not lower:
        return table
    return Table.model_validate(_mapped(tree, lambda n: lower.get(n, n)) | {"ground": table.ground})


def _mapped(tree: Any, change: Callable[[int], int], key: str = "") -> Any:
    if isinstance(tree, dict) and key not in ("skills", "bonuses", "ticks", "loaded", "spent"):
        keyed = key in _KEYED_BY_ID
        return {change(int(k)) if keyed else k: _mapped(v, change, k) for k, v in tree.items()}
    if isinstance(tree, list):
        return [_mapped(member, change, key) for member in tree]
    if type(tree) is int and key in _IDS:
        return change(tree)
    if type(tree) is int and abs(tree) > _ROOM_TO_COUNT_ON:
        raise RuleError("The table is not valid: its `{}` is impossibly large.", key)
    return tree
