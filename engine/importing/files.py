"""Works out the format of an uploaded file, and passes it to the right reader."""

from engine import limits
from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import budget, documents, formats, stat_blocks
from engine.importing.harvest import Harvest
from engine.importing.tables import reading as tables
from engine.importing.texts import reading as texts

_SPREADSHEETS = ("csv", "tsv")
_TEXTS = ("markdown", "md", "txt", *_SPREADSHEETS)


def read(data: bytes, content: Content, filename: str = "") -> Harvest:
    """A pack is one under any name. Only a text file can be anything else."""
    documents.check_size(len(data))
    with budget.for_reading(len(data)):
        return _by_its_kind(data, content, filename)


def _by_its_kind(data: bytes, content: Content, filename: str) -> Harvest:
    stem, _, suffix = filename.rpartition(".")
    if suffix.lower() not in _TEXTS:
        return formats.read(data, content)
    text = texts.lined(documents.decoded(data, "text"))
    untitled = stem.replace("_", " ").strip() or "Table"
    if found := texts.structured(text, content) or texts.monsters(text, content, untitled):
        return found if found.left_out[1:] else texts.unless_empty(found)
    in_file = tables.in_csv_file if suffix.lower() in _SPREADSHEETS else tables.in_text_file
    if drafts := in_file(text):
        return tables.harvest_of(drafts, content, untitled)
    if suffix.lower() in _SPREADSHEETS:
        raise RuleError(
            "I find nothing to import there. A spreadsheet of monsters needs rows under a header "
            "with `Name`, and `HP` or `Stamina`. A random table needs a column of numbers."
        )
    if len(text) <= limits.LIST_TEXT and stat_blocks.resembles_one(text):
        return stat_blocks.read(text, content)
    raise formats.nothing_there()
