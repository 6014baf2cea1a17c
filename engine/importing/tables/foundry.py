"""A Foundry RollTable, of any version."""

from engine.content.pack import Section
from engine.errors import RuleError
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.tables import draft, faces
from engine.importing.tables.draft import Draft, Row
from engine.importing.tables.spans import Span


def is_one(raw: Tree) -> bool:
    results = raw.get("results") if isinstance(raw, dict) else None
    return isinstance(results, list) and any(
        isinstance(each, dict) and "range" in each and ("weight" in each or "drawn" in each)
        for each in results
    )


def read(fields: Fields, harvest: Harvest) -> tuple[Section, dict[str, Tree]]:
    table = Draft(die=fields.text("formula"))
    try:
        faces.stated(table.die or "d6")
    except RuleError:
        fields.notes.append(f"its formula “{table.die}” is not used")
        table.die = None
    for result in map(Fields, fields.each("results")):
        table.rows.append(Row(_span(result, table), _text(result)))
    return "tables", {"name": fields.name()} | draft.values(table, fields.notes)


def _span(result: Fields, table: Draft) -> Span:
    """With no range, it takes as many faces as its weight."""
    bounds = [Fields({"range": bound}).number("range") or 0 for bound in result.each("range")]
    if any(bounds):
        return Span(bounds[0], bounds[-1])
    before = next((row.span.high for row in table.rows[-1:] if row.span), 0)
    return Span(before + 1, before + (result.number("weight") or 1))


def _text(result: Fields) -> str:
    def taken(key: str) -> str:
        return found if isinstance(found := result.take(key), str) else ""

    parts = list(dict.fromkeys(filter(None, map(taken, ("name", "text", "description")))))
    source = " ".join(map(taken, ("collection", "document_collection", "document_uuid")))
    if parts and ("RollTable" in source or "tables" in source):
        parts[0] = f"[[{parts[0]}]]"
    return ": ".join(parts)
