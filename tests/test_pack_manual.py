"""docs/packs.md and docs/5e-packs.md tell a GM everything that a pack can hold."""

import dataclasses
import re

import pytest
from pydantic import TypeAdapter

from engine.content.actions import Action, Block, Growth, Lasting, LifeDrain, Magic, Rider, Save
from engine.content.effects import Effects
from engine.content.fifth import Extra, FifthEffects
from engine.content.pack import KINDS, entry_class
from tests.support.manual import DOCS

PAGE = (DOCS / "packs.md").read_text(encoding="utf-8")
FORMAT, EFFECTS = PAGE.split("\n## Effects\n")
FIFTH = (DOCS / "5e-packs.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("section", KINDS)
def test_every_key_of_every_kind_is_documented(section):
    fields = [field.name for field in dataclasses.fields(entry_class(section))]
    keys = [section, *KINDS[section].aliases, *fields]
    assert [key for key in keys if f"`{key}`" not in FORMAT] == []


def test_every_effect_has_a_row_that_lists_its_choices():
    rows = dict(re.findall(r"^\| `(\w+)` \| (.+?) \|", EFFECTS, re.MULTILINE))
    fields = TypeAdapter(Effects).json_schema()["properties"]
    assert set(rows) == set(fields)
    for name, schema in fields.items():
        for option in schema.get("anyOf", [schema]):
            choices = [option["const"]] if "const" in option else option.get("enum", [])
            assert all(f"`{choice}`" in rows[name] for choice in choices), name


@pytest.mark.parametrize(
    ("shape", "heading"),
    [
        (Block, "The sheet"),
        (Action, "Actions"),
        (Save, "Actions"),
        (Rider, "Actions"),
        (LifeDrain, "Actions"),
        (Lasting, "What an action leaves"),
        (Magic, "Spells"),
        (Growth, "Spells"),
        (FifthEffects, "Effects on 5e's rolls"),
        (Extra, "Effects on 5e's rolls"),
    ],
)
def test_every_5e_key_is_under_its_heading_and_every_choice_is_on_the_page(shape, heading):
    section = FIFTH.partition(f"# {heading}\n")[2].partition("\n#")[0]
    fields = TypeAdapter(shape).json_schema()["properties"]
    assert [key for key in fields if not re.search(f"`{key}[`:]", section)] == []
    for name, schema in fields.items():
        for option in schema.get("anyOf", [schema]):
            choices = option.get("items", option).get("enum", [])
            assert [choice for choice in choices if f"`{choice}`" not in FIFTH] == [], name
