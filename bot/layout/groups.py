"""A large group as one line."""

from collections.abc import Callable, Iterable, Sequence

from bot.layout.text import dotted, escape
from engine.events.characters import Sheet

_ONE_LINE_FROM = 4


def gathered(
    sheets: Sequence[Sheet], alike: Callable[[Sheet], object] = lambda _: None
) -> list[list[Sheet]]:
    """One list for each line. A large group shares one, placed where its first member was."""
    groups: dict[object, list[Sheet]] = {}
    for sheet in sheets:
        groups.setdefault((sheet.group, alike(sheet)) if sheet.group else sheet.who, []).append(
            sheet
        )
    return [
        part
        for group in groups.values()
        for part in ([group] if len(group) >= _ONE_LINE_FROM else [[sheet] for sheet in group])
    ]


def states_of(group: list[Sheet], states: Callable[[Sheet], Iterable[str]]) -> str:
    """Each state and who is in it: `hurt (#1, 3)`, or `hurt ×9` when there are many."""
    having: dict[str, list[str]] = {}
    for sheet in group:
        for state in states(sheet):
            having.setdefault(state, []).append(sheet.who.name.rpartition(" ")[2])
    said = [
        state
        + (
            ""
            if len(some) == len(group)
            else f" ×{len(some)}"
            if some[6:]
            else f" (#{escape(', '.join(some))})"
        )
        for state, some in having.items()
    ]
    return dotted(*said[:12], len(said) > 12 and "…")
