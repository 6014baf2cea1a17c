"""Which tool a character is from, and its checked template."""

from dataclasses import dataclass
from functools import cache
from typing import Protocol

from pydantic import TypeAdapter

from engine import limits
from engine.content import heroes
from engine.content.pack import Section
from engine.content.templates import Template
from engine.errors import RuleError
from engine.importing import documents
from engine.importing.characters import beyond, foundry, improved_initiative
from engine.importing.characters.draft import Draft
from engine.importing.documents import Tree
from engine.importing.fields import Fields
from engine.importing.harvest import Harvest, validated
from engine.importing.node import Node
from engine.parsing import names


class _Format(Protocol):
    TOOL: str

    def find(self, file: Node, /) -> Node | None: ...

    def read(self, character: Node, /) -> Draft: ...


_FORMATS: tuple[_Format, ...] = (foundry, beyond, improved_initiative)


@dataclass(frozen=True)
class Imported:
    template: Template
    tool: str
    left_out: tuple[str, ...]


def is_one(raw: Tree) -> bool:
    return any(each.find(Node(raw)) for each in _FORMATS)


def gather(harvest: Harvest, raw: Tree, what: str) -> None:
    """Adds it to a library's import."""

    def reader(fields: Fields, _: Harvest) -> tuple[Section, dict[str, Tree]]:
        imported = _read(raw)
        fields.notes += imported.left_out
        return "characters", vars(imported.template)

    harvest.gather(raw, reader, what)


def only(data: bytes, name: str | None = None) -> Imported:
    """The file's one character, or the one of several that has this name."""
    documents.check_size(len(data), limits.CHARACTER_BYTES)
    try:
        tree = documents.read(data)
    except RuleError as error:
        raise RuleError("That is no character. " + error.template, *error.values) from None
    found = [raw for raw in _members(tree) if is_one(raw)]
    if not found:
        raise RuleError(
            "That file is no character that I can read. I take a Foundry dnd5e actor, a D&D Beyond "
            "character's JSON, or an Improved Initiative character. `/library import` takes "
            "monsters and packs."
        )
    if found[1:]:
        called = {_name(raw): raw for raw in found}
        chosen = name and names.match(name, called, by_word=True)
        if not chosen:
            raise RuleError("That file holds {}. Say which with `name`.", names.listed([*called]))
        found = [called[chosen]]
    try:
        return _read(found[0])
    except RuleError as error:
        why = error.template.removesuffix(".")
        raise RuleError("I cannot use that character: " + why + ".", *error.values) from None


def _members(tree: Tree) -> list[Tree]:
    """A backup keeps its characters under keys of its own."""
    if is_one(tree) or not isinstance(tree, dict | list):
        return [tree]
    members = list(tree.values()) if isinstance(tree, dict) else tree
    documents.check_count(len(members))
    return members


def _located(raw: Tree) -> tuple[_Format, Node]:
    return next((each, found) for each in _FORMATS if (found := each.find(Node(raw))))


def _name(raw: Tree) -> str:
    _, character = _located(raw)
    return (character["name"] or character["Name"]).name


def _read(raw: Tree) -> Imported:
    tool, character = _located(raw)
    draft = tool.read(character)
    hero = draft.hero
    if not names.fold(hero.name):
        raise RuleError("it has no name")
    limits.within("Its maximum HP", hero.hp, 1)
    for score in hero.scores.values():
        limits.within("An ability score", score, 1, 30)
    made = heroes.template(hero)
    assert made.sheet
    if not any(action.rolls_to_hit for action in made.sheet.actions):
        draft.skip("not in the file", "attacks")
    if made.sheet.slots and not (hero.spells or any(each.magic for each in hero.actions)):
        draft.skip("not in the file", "spells")
    checked = validated("characters", _writer().dump_python(made, exclude_defaults=True))
    assert isinstance(checked, Template)
    return Imported(checked, tool.TOOL, tuple(draft.notes(made.sheet.actions)))


@cache
def _writer() -> TypeAdapter[Template]:
    return TypeAdapter(Template)
