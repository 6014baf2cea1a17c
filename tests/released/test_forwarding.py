import ast
import dataclasses
import importlib

import pytest

from engine.forwarding import FORWARDS
from engine.state.table import new_table
from tests.support.surface import ROOT


def test_a_name_that_never_existed_is_still_an_error():
    for path in FORWARDS:
        with pytest.raises(AttributeError, match="never_existed"):
            importlib.import_module(path).never_existed  # noqa: B018


def test_the_source_does_not_lean_on_the_table():
    for file in (file for top in ("bot", "engine") for file in (ROOT / top).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and isinstance(FORWARDS.get(node.module), dict):
                moved = " ".join(FORWARDS[node.module].values()).split()
                old = {entry.partition("=")[0] for entry in moved}
                assert not old & {name.name for name in node.names}, file


def test_a_table_s_rules_still_answer_as_a_ruleset():
    table, old = new_table(), importlib.import_module("engine.content.rulesets").RULESETS
    for table.game in old:
        for field in dataclasses.fields(old[table.game]):
            assert getattr(table.rules, field.name) == getattr(old[table.game], field.name)
