"""Works out the format of an uploaded file, and passes it to the right reader."""

import json

from engine import limits
from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import documents, fifth_edition, foundry, packs
from engine.importing.characters import reading as characters
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest
from engine.importing.tables import foundry as roll_tables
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
        return _structured(data, content)
    except RuleError:
        if suffix.lower() not in _TEXT_FILES or tables.resembles_a_pack(text := _text(data)):
            raise
    if drafts := _TEXT_FILES[suffix.lower()](text):
        return tables.harvest_of(drafts, content, stem.replace("_", " ").strip() or "Table")
    raise _nothing_there()


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise RuleError("That file is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None


def _nothing_there() -> RuleError:
    return RuleError(
        "I find nothing to import there. I take a pack in YAML or JSON, Foundry Troika! actors, "
        "5e characters, 5e API monsters, and random tables from Foundry or as .md, .csv or .txt. "
        "For a stat block, use `/library paste`."
    )


def _structured(data: bytes, content: Content) -> Harvest:
    harvest, strays = Harvest(content), []
    for number, raw in enumerate(_members(documents.read(data)), 1):
        fields = Fields(raw) if isinstance(raw, dict) else Fields({})
        if characters.is_one(raw):
            characters.gather(harvest, raw, f"character {number}")
        elif roll_tables.is_one(raw):
            harvest.gather(raw, roll_tables.read, f"table {number}")
        elif "type" in fields and ("system" in fields or "data" in fields):
            harvest.gather(raw, foundry.read, f"actor {number}")
        elif "hit_points" in fields and not ("attacks" in fields or "stamina" in fields):
            harvest.gather(raw, fifth_edition.read, f"monster {number}")
        elif "name" in fields and ("stamina" in fields or "hp" in fields or "attacks" in fields):
            harvest.gather(raw, packs.whole("creatures", packs.creature), f"monster {number}")
        elif fields.left.keys() & packs.KEYS:
            packs.read(fields, harvest)
        elif "combatants" in fields:
            raise RuleError("That is a whole table. `/table import` loads it.")
        else:
            strays.append((f"entry {number}", "it is no pack, actor or monster"))
    if not (harvest.entries or harvest.left_out):
        raise _nothing_there()
    harvest.left_out += strays
    return harvest


def _members(tree: Tree, depth: int = 2) -> list[Tree]:
    """Flattens a file: each of its YAML documents may be one object or a list of them."""
    if roll_tables.is_one(tree):
        return [tree]
    if isinstance(tree, dict) and isinstance(tree.get("results"), list):
        tree = tree["results"]
    if not (depth and isinstance(tree, list)):
        return [tree]
    members = [member for each in tree for member in _members(each, depth - 1)]
    if len(members) > limits.LIBRARY_ENTRIES:
        raise RuleError("An import can have {} entries at most.", f"{limits.LIBRARY_ENTRIES:,}")
    return members
