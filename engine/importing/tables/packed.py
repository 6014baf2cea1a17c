"""A table in a pack. Its rows are lines, a mapping from faces to text, or as an export has them."""

from engine import limits
from engine.errors import RuleError
from engine.importing.documents import Tree, Twice
from engine.importing.fields import Fields
from engine.importing.tables import draft, lines, spans
from engine.importing.tables.draft import Draft, Row
from engine.importing.tables.spans import Span


def values(fields: Fields) -> dict[str, Tree]:
    listed = fields.each("rows", "results")
    if all(isinstance(each, str) for each in listed):
        rows = _lines([line for each in listed for line in each.splitlines() if line.strip()])
    else:
        rows = [row for each in listed for row in _rows(each)]
    return draft.values(Draft(rows, fields.text("die", "dice")), fields.notes)


def _lines(texts: list[str]) -> list[Row]:
    found = [row for table in lines.numbered("", texts) for row in table.rows]
    return found if len(found) == len(texts) else [Row(None, text) for text in texts]


def _rows(raw: Tree) -> list[Row]:
    if isinstance(raw, str):
        line = spans.of_line(raw)
        return [Row(line.span, line.text) if line else Row(None, raw)]
    if "text" in (row := Fields(raw)):
        low, high = row.number("low"), row.number("high")
        span = None if low is None else Span(low, low if high is None else high)
        return [Row(span, _text("text", row.take("text")), as_it_is=True)]
    return [_keyed(key, text) for key, text in raw.items()]


def _keyed(key: str, text: Tree) -> Row:
    """YAML reads an unquoted `2 Trap: a pit` as a mapping too, so that is rejoined."""
    if span := spans.of_cell(key):
        return Row(span, _text(key, text))
    return _rows(f"{key}: {_text(key, text)}")[0]


def _text(key: str, found: Tree) -> str:
    if isinstance(found, str):
        return found
    why = "is given twice" if found is Twice else "is not text. Put it in quotes"
    raise RuleError("the row `{}` {}", key[: limits.NAME], why)
