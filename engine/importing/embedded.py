"""JSON that is not a whole file: kept as text inside other JSON, or one object on each line."""

import re

from engine.errors import RuleError
from engine.importing import budget, documents
from engine.importing.documents import Tree
from engine.importing.node import Node, Unread

_TWO_LINES = re.compile(r'\s*\{"[^\n]*\}[^\S\n]*\n\s*\{"')


def read(value: Tree, what: str) -> Tree:
    if not isinstance(value, str):
        return value
    try:
        return documents.read(value.encode(errors="replace")) or None
    except budget.Spent:
        raise
    except RuleError:
        raise RuleError("{} is not JSON, or is cut short", what) from None


def lines(data: bytes) -> list[Tree] | None:
    """As Foundry's `.db` files are, where a later line replaces or deletes one with its id."""
    text = documents.decoded(data)
    if not _TWO_LINES.match(text):
        return None
    written = text.strip().split("\n")
    documents.check_count(len(written))
    latest: dict[str | int, Tree] = {}
    for number, line in enumerate(written, 1):
        try:
            entry = Node(read(line, "it"))
        except RuleError as error:
            latest[number] = Unread(f"line {number}", error.clause)
        else:
            latest[entry["_id"].text or number] = None if entry["$$deleted"] else entry.raw
    return [entry for entry in latest.values() if entry]
