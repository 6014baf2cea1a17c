"""docs/library.md tells a GM everything that a pack can hold."""

import dataclasses
import re

import pytest
from pydantic import TypeAdapter

from engine.content.effects import Effects
from engine.content.pack import KINDS, entry_class
from tests.support.manual import DOCS

PAGE = (DOCS / "library.md").read_text(encoding="utf-8")
FORMAT, EFFECTS = PAGE.partition("## The pack format")[2].split("\n## Effects\n")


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
