"""Works out the format of an uploaded file, and passes it to the right reader."""

import json

from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import documents, formats
from engine.importing.harvest import Harvest
from engine.importing.tables import reading as tables

_TEXT_FILES = {
    **dict.fromkeys(("csv", "tsv"), tables.in_csv_file),
    **dict.fromkeys(("markdown", "md", "txt"), tables.in_text_file),
}


def read(data: bytes, content: Content, filename: str = "") -> Harvest:
    """A pack is one under any name. Only a text file can be anything else."""
    documents.check_size(len(data))
    stem, _, suffix = filename.rpartition(".")
    try:
        return formats.read(data, content)
    except RuleError:
        if suffix.lower() not in _TEXT_FILES or tables.resembles_a_pack(text := _text(data)):
            raise
    if drafts := _TEXT_FILES[suffix.lower()](text):
        return tables.harvest_of(drafts, content, stem.replace("_", " ").strip() or "Table")
    raise formats.nothing_there()


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RuleError("That file is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None
