"""Reads JSON or YAML into lists, mappings and text. Tags are ignored and numbers stay as text."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import yaml

from engine import limits
from engine.errors import RuleError
from engine.importing import budget, yaml_faults

Tree = Any
MOST_NODES = 2_000_000
DEEPEST = 40
_NODE_WORK = 10
_STRUCTURED = "JSON or YAML text"
_NOTHING = ("", "~", "null", "Null", "NULL")
_HARD_SPACES = "\xa0\u2007\u202f"
_FENCE = re.compile(r"(\s*+)(`{3,}+|~{3,}+) *+(?:json|ya?ml)?+(?=\s)", re.IGNORECASE)
_TABBED = re.compile(r"^(?=[ -]*+\t)[ \t-]++", re.MULTILINE)
# JSON can escape half of a letter, such as an emoji that was cut in two. That cannot be sent on.
_HALF_A_LETTER = re.compile(r"\\u[dD][89a-fA-F]\w\w")
_ESCAPES = re.compile(rf"(\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w)|{_HALF_A_LETTER.pattern}")
_FEW, _THOUSAND = re.compile(r"\d{1,3}"), re.compile(r"\d{3}(?: .*)?")


class Twice:
    """The value of a key that is given twice."""


def check_size(size: int, most: int = limits.IMPORT_BYTES) -> None:
    if size > most:
        raise RuleError("That file is too large. An import can be {} MB at most.", most // 10**6)


def check_count(entries: int) -> None:
    if entries > limits.LIBRARY_ENTRIES:
        raise RuleError("An import can have {} entries at most.", f"{limits.LIBRARY_ENTRIES:,}")


def decoded(data: bytes, what: str = _STRUCTURED) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise _not_text(what) from None


def read(data: bytes) -> Tree:
    check_size(len(data))
    with budget.for_reading(len(data)):
        try:
            tree = _parsed(_as_meant(decoded(data)))
        except RecursionError:
            raise _too_deep() from None
    level = [tree]
    for _ in range(DEEPEST):
        inner = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [member for members in inner for member in members]
    if level:
        raise _too_deep()
    return tree


def _parsed(text: str) -> Tree:
    if sum(map(text.count, ",[{")) > MOST_NODES:  # counted first, since each takes memory
        raise budget.Spent
    try:
        return json.loads(
            text, object_pairs_hook=mapping, parse_int=str, parse_float=str, parse_constant=str
        )
    except ValueError:
        return _yaml(_TABBED.sub(lambda indent: indent[0].expandtabs(2), text))


def _as_meant(text: str) -> str:
    """Without what copying it from a chat or a web page adds."""
    for space in _HARD_SPACES:
        text = text.replace(space, " ")
    if _HALF_A_LETTER.search(text):
        text = _ESCAPES.sub(lambda escape: escape[1] or "", text)
    opened = _FENCE.match(text)
    if opened and text.count(fence := opened[2]) == 2 and text.rstrip().endswith(fence):
        return opened[1] + text[opened.end() : text.rindex(fence)]
    return text


def mapping(pairs: Iterable[tuple[Tree, Tree]]) -> dict[str, Tree]:
    """Builds a dict. A repeated key joins two lists; any other clash becomes `Twice`."""
    result: dict[str, Tree] = {}
    joined = set()  # the keys whose lists are our own copies
    for key, value in pairs:
        if value is None or not isinstance(key, str):
            continue
        value = str(value).lower() if isinstance(value, bool) else value
        old = result.setdefault(key, value)
        if old is not value and isinstance(old, list) and isinstance(value, list):
            if key not in joined:
                joined.add(key)
                result[key] = [*old]
            result[key] += value
        elif old is not value and old != value:
            result[key] = Twice
    return result


@dataclass
class _Open:
    is_mapping: bool = False
    anchor: str | None = None
    nodes_before: int = 0
    members: list[Tree] = field(default_factory=list)

    def closed(self) -> Tree:
        if not self.is_mapping:
            return self.members
        own = mapping(_rejoined(zip(self.members[::2], self.members[1::2], strict=True)))
        merged = own.pop("<<", [])
        bases = merged if isinstance(merged, list) else [merged]
        layers = (each for each in (*reversed(bases), own) if isinstance(each, dict))
        return {key: value for layer in layers for key, value in layer.items()}


def _rejoined(pairs: Iterable[tuple[Tree, Tree]]) -> list[tuple[Tree, Tree]]:
    """To YAML, `{hp: 1,050}` is 1 and then an empty key."""
    kept: list[tuple[Tree, Tree]] = []
    for key, value in pairs:
        if value is None and kept and _is_like(_THOUSAND, key) and _is_like(_FEW, kept[-1][1]):
            key, value = kept[-1][0], f"{kept.pop()[1]},{key}"
        kept.append((key, value))
    return kept


def _is_like(pattern: re.Pattern[str], tree: Tree) -> bool:
    return isinstance(tree, str) and bool(pattern.fullmatch(tree))


def _yaml(text: str) -> Tree:
    """Uses the parser's events, so it can stop at a limit and other threads can run meanwhile."""
    stack, nodes = [_Open()], 0
    anchors: dict[str | None, tuple[Tree, int]] = {}
    try:
        for event in yaml.parse(text, yaml.CSafeLoader):
            before = nodes
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(isinstance(event, yaml.MappingStartEvent), event.anchor, nodes))
                nodes += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                done = stack.pop()
                stack[-1].members.append(value := done.closed())
                anchors[done.anchor] = value, nodes - done.nodes_before
            elif isinstance(event, yaml.ScalarEvent):
                value = None if event.value in _NOTHING and not event.style else event.value
                stack[-1].members.append(value)
                anchors[event.anchor] = value, (size := 1 + len(event.value) // 20)
                nodes += size
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise yaml_faults.unknown_alias(event)
                value, size = anchors[event.anchor]
                stack[-1].members.append(value)
                nodes += size
            budget.spend(_NODE_WORK * max(nodes - before, 1))
            if nodes > MOST_NODES:
                raise budget.Spent
            if len(stack) > DEEPEST:
                raise _too_deep()
    except yaml.MarkedYAMLError as error:
        raise yaml_faults.explained(error) from None
    except yaml.YAMLError:
        raise _not_text(_STRUCTURED) from None
    return stack[0].members


def _too_deep() -> RuleError:
    return RuleError("That file is nested too deeply to be a pack.")


def _not_text(what: str) -> RuleError:
    return RuleError("That file is not {} in UTF-8 or UTF-16. Save it as UTF-8.", what)
