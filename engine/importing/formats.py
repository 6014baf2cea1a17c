"""The kinds of JSON and YAML that an import takes. A new one is a reader, and a line here."""

from collections.abc import Callable
from typing import NamedTuple

from engine.content.pack import Content
from engine.errors import RuleError
from engine.importing import documents, embedded, foundry, packs
from engine.importing.characters import reading as characters
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest, Reader
from engine.importing.monsters import (
    api,
    fantasy_statblocks,
    filling,
    fivetools,
    improved_initiative,
    open5e,
)
from engine.importing.monsters import foundry as dnd5e
from engine.importing.node import Node, Unread
from engine.importing.rules_text.source import StatBlock
from engine.importing.tables import foundry as roll_tables

Gatherer = Callable[[Harvest, Tree, str], None]  # the text is what to call an entry with no name


class Format(NamedTuple):
    name: str  # in a GM's words
    recognises: Callable[[Tree], bool]
    gather: Gatherer


def _one(reader: Reader) -> Gatherer:
    return lambda harvest, raw, what: harvest.gather(raw, reader, what)


def _monster(stat_block: Callable[[Node, list[str]], StatBlock]) -> Gatherer:
    return _one(filling.reader(stat_block))


def _is_creature(raw: Tree) -> bool:
    keys = Fields(raw).left.keys()
    return "name" in keys and bool(keys & {"stamina", "hp", "attacks"})


def _is_pack(raw: Tree) -> bool:
    return bool(Fields(raw).left.keys() & packs.KEYS)


# The first that recognises an object reads it.
FORMATS = (
    Format("5e characters", characters.is_one, characters.gather),
    Format("Foundry roll tables", roll_tables.is_one, _one(roll_tables.read)),
    Format("Foundry dnd5e monsters", dnd5e.is_one, _monster(dnd5e.stat_block)),
    Format("Foundry Troika! actors", foundry.is_one, _one(foundry.read)),
    Format("Open5e monsters", open5e.is_one, _monster(open5e.stat_block)),
    Format("5e API monsters", api.is_one, _one(api.read)),
    Format("5etools monsters", fivetools.is_one, _monster(fivetools.stat_block)),
    Format(
        "Improved Initiative creatures",
        improved_initiative.is_one,
        _monster(improved_initiative.stat_block),
    ),
    Format("Fantasy Statblocks", fantasy_statblocks.is_one, _one(fantasy_statblocks.read)),
    Format("packs", _is_creature, _one(packs.whole("creatures", packs.creature))),
    Format("packs", _is_pack, lambda harvest, raw, _: packs.read(Fields(raw), harvest)),
)
# Each takes the entries out of a file that wraps them, and gives None for any other.
_UNWRAPPERS = (open5e.fixture, dnd5e.collection, fivetools.homebrew, improved_initiative.export)


def read(data: bytes, content: Content) -> Harvest:
    harvest, strays = Harvest(content), []
    for number, raw in enumerate(_members(embedded.lines(data) or documents.read(data)), 1):
        if isinstance(raw, Unread):
            strays.append((raw.what, raw.why))
        elif found := _format_of(raw):
            found.gather(harvest, raw, f"entry {number}")
        else:
            strays.append((f"entry {number}", "it is no pack, actor or monster"))
    if not (harvest.entries or harvest.left_out):
        raise nothing_there()
    harvest.left_out += strays
    return harvest


def nothing_there() -> RuleError:
    kinds = ", ".join(dict.fromkeys(each.name for each in FORMATS))
    return RuleError(
        f"I find nothing to import there. As JSON or YAML, I take {kinds}. As .md, .csv or .txt, "
        "I take stat blocks, Homebrewery, GM Binder, spreadsheets of monsters and random tables."
    )


def _format_of(raw: Tree) -> Format | None:
    if not isinstance(raw, dict):
        return None
    found = next((each for each in FORMATS if each.recognises(raw)), None)
    if not found and "combatants" in raw:
        raise RuleError("That is a whole table. `/table import` loads it.")
    return found


def _members(tree: Tree, depth: int = 2) -> list[Tree]:
    """Flattens a file: each of its YAML documents may be one object or a list of them."""
    if roll_tables.is_one(tree):
        return [tree]
    for unwrap in _UNWRAPPERS:
        if members := unwrap(tree):
            documents.check_count(len(members))
            return members
    if isinstance(tree, dict) and isinstance(tree.get("results"), list):
        tree = tree["results"]
    if not (depth and isinstance(tree, list)):
        return [tree]
    members = [member for each in tree for member in _members(each, depth - 1)]
    documents.check_count(len(members))
    return members
