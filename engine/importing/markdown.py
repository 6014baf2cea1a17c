"""Markdown as a flat list of headings, paragraphs and grids."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from engine.importing import budget

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

NEW_SECTION = "#"  # a heading with no words, so that the one above it reaches no further
_FRONT_MATTER = re.compile(r'(?ms)\A---\n{1,3}"?[\w-]+"?:.*?\n---$')
_INLINE_MARKS = re.compile(r"[*_`~\\&<]|\]\(")
_FENCE = re.compile(r"(?P<margin>[> ]{0,12})(?:`{3,9}|~{3,9}) ?(?P<language>[\w-]{0,30}) *$")
_CELL_WORK = 50
_LAYOUT = ("code", "fence", "lheading", "list", "reference", "inline")


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    """A list is one too, with its marks, since their numbers may matter."""

    lines: list[str]


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]  # the header is the first


@dataclass(frozen=True)
class Fence:
    language: str
    text: str
    first: int  # the line that opens it, from 0
    end: int  # the line after it


Block = Heading | Paragraph | Grid


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub("", text)


def fences(text: str) -> list[Fence]:
    """Those in quotes too, and those in Obsidian's `ad-` fences, which only frame their text."""
    found: list[Fence] = []
    lines, opened = text.split("\n"), None
    marks = [(at, mark) for at, line in enumerate(lines) if (mark := _FENCE.match(line))]
    for at, mark in [*marks, (len(lines), None)]:
        if opened:
            first, opening = opened
            margin = opening["margin"]
            inside = (line.removeprefix(margin) for line in lines[first + 1 : at])
            body = "\n".join(line for line in inside if line.strip() != margin.strip() or not line)
            found.append(Fence(opening["language"].lower(), body, first, min(at + 1, len(lines))))
        starts = mark and (mark["language"] or not opened) and mark["language"][:3] != "ad-"
        opened = (at, mark) if mark and starts else None
    return found


def without_fence(text: str) -> str:
    """What is inside, if one fence holds it all and is not Obsidian's."""
    found = fences(text.strip()) if text.lstrip().startswith(("```", "~~~")) else []
    whole = found and found[0].end > text.strip().count("\n")
    return found[0].text if whole and found[0].language != "statblock" else text


def blocks(text: str) -> list[Block]:
    """Their text still has its inline marks, which `unmarked` removes."""
    budget.spend(_CELL_WORK * _cells(text))
    found: list[Block] = []
    tokens = _parser(_LAYOUT).parse(text)
    rows: list[list[str]] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            found.append(Heading(tokens[at + 1].content))
        elif token.type == "paragraph_open":
            found.append(Paragraph(tokens[at + 1].content.split("\n")))
        elif token.type == "table_open":
            found.append(Grid(rows := []))
        elif token.type == "tr_open":
            rows.append([])
        elif token.type in ("th_open", "td_open"):
            rows[-1].append(tokens[at + 1].content)
    return found


def _cells(text: str) -> int:
    """At most. A line counts as one, and a grid's short rows are filled out to its width."""
    total = width = 0
    for line in text.split("\n"):
        width = max(width, line.count("|"), 1) if line.strip() else 0
        total += width
    return total


def unmarked(text: str) -> str:
    """Without emphasis, escapes and the addresses of links. HTML is left as it is."""
    if not _INLINE_MARKS.search(text):
        return text
    parts = _parser().parseInline(text)[0].children or ()
    return "".join(" " if part.type.endswith("break") else part.content for part in parts)


@cache
def _parser(without: tuple[str, ...] = ()) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # large, and most bots never import Markdown

    return MarkdownIt("js-default").disable(list(without))
