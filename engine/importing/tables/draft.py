"""A table as some shape gave it, and its way into a harvest."""

from dataclasses import dataclass, field
from functools import partial

from engine import limits
from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.tables import faces, wording
from engine.importing.tables.spans import Span
from engine.parsing import names


@dataclass
class Row:
    span: Span | None  # None if its place alone numbers it
    text: str
    as_it_is: bool = False  # it is ours already, and holds no other tool's marks


@dataclass
class Draft:
    rows: list[Row] = field(default_factory=list)
    die: str | None = None  # if it states one
    title: str = ""
    column: str = ""  # the header over its results
    anchor: str = ""  # Obsidian's `^id`, by which links find it
    notes: list[str] = field(default_factory=list)


def gather(harvest: Harvest, draft: Draft) -> None:
    harvest.gather({"name": draft.title}, partial(_entry, draft), "That table")


def _entry(draft: Draft, fields: Fields, harvest: Harvest) -> tuple[Section, dict[str, Tree]]:
    named = {"name": fields.name(), "id": draft.anchor[: limits.NAME]}
    return "tables", named | values(draft, fields.notes)


def values(draft: Draft, notes: list[str]) -> dict[str, Tree]:
    """Its die and its rows. Whatever is amiss between the two is added to `notes`."""
    if not draft.rows:
        raise RuleError("it has no rows")
    if len(draft.rows) > limits.RANDOM_ROWS:
        raise RuleError("a table can have {} rows at most", f"{limits.RANDOM_ROWS:,}")
    spans = [row.span for row in draft.rows if row.span]
    if spans and len(spans) < len(draft.rows):
        raise RuleError("only some of its rows have numbers")
    if draft.die:
        die = faces.stated(draft.die)
    else:
        die = faces.implied(spans) if spans else faces.counting_to(len(draft.rows))
    possible = faces.of(die)
    if not spans:
        places = [*possible, *range(possible[-1] + 1, possible[-1] + len(draft.rows))]
        spans = [Span(place, place) for place in places]
    rows = [
        (covered, text)
        for span, row in zip(spans, draft.rows, strict=False)
        if (text := _text(row, notes))
        for covered in faces.covered(span, possible)
    ]
    if not rows:
        raise RuleError("its rows are empty")
    notes += [*draft.notes, *faces.faults(die, [covered for covered, _ in rows])]
    return {
        "die": str(die),
        "rows": [{"low": low, "high": high, "text": text} for (low, high), text in rows],
    }


def _text(row: Row, notes: list[str]) -> str:
    text = names.tidy(row.text) if row.as_it_is else wording.result(row.text)
    if len(text) > limits.RANDOM_TEXT:
        notes.append(f"rows shortened to {limits.RANDOM_TEXT:,} characters")
    return names.shortened(text, limits.RANDOM_TEXT)
