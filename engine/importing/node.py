"""A place in another tool's file. What is missing, or of another shape, reads as empty."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine import limits
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import plain
from engine.parsing import names

MOST_ENTRIES = 2000
_WHOLE = re.compile(r"\s*([-+]?\d{1,12})(?:\.\d+)?\s*")


class Unread(NamedTuple):
    """Stands among a file's entries for something that is left out."""

    what: str
    why: str


class Node:
    def __init__(self, raw: Tree = None) -> None:
        self.raw = raw

    def __getitem__(self, path: str) -> "Node":
        """Such as `attributes.hp.max`."""
        found = self.raw
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return Node(found)

    def __bool__(self) -> bool:
        return self.raw not in (None, "", "false", [], {})

    def __iter__(self) -> Iterator["Node"]:
        """The members of a list, or the values of a mapping."""
        members = self.raw.values() if isinstance(self.raw, dict) else self.raw
        if not isinstance(self.raw, dict | list):
            return iter(())
        if len(members) > MOST_ENTRIES:
            raise RuleError("a list in it has more than {} entries", f"{MOST_ENTRIES:,}")
        return map(Node, members)

    def keys(self) -> list[str]:
        return list(self.raw)[:MOST_ENTRIES] if isinstance(self.raw, dict) else []

    def items(self) -> list[tuple[str, "Node"]]:
        return [(key, Node(self.raw[key])) for key in self.keys()]

    @property
    def text(self) -> str:
        return self.raw[: limits.TEXT].strip() if isinstance(self.raw, str) else ""

    @property
    def prose(self) -> str:
        return self.raw[: limits.LIST_TEXT] if isinstance(self.raw, str) else ""

    @property
    def title(self) -> str:
        return plain(self.text)

    @property
    def name(self) -> str:
        return names.shortened(self.title, limits.NAME)

    @property
    def given(self) -> int | None:
        whole = _WHOLE.fullmatch(self.text)
        return int(whole[1]) if whole else None

    @property
    def number(self) -> int:
        return self.given or 0

    @property
    def words(self) -> set[str]:
        """A set, written as a list or as a mapping to true and false."""
        if isinstance(self.raw, dict):
            return {key for key in self.keys() if self[key]}
        return {each.text for each in self}
