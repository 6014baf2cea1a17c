"""Real files from other tools. Their folder's `truth.json` says what each holds."""

import json
import os
from pathlib import Path

import pytest

from engine.content.builtin import BUILT_IN
from engine.importing import files
from engine.parsing import dice
from tests.support.imports import actions, entries

FOLDER = os.environ.get("IMPORT_SAMPLES")
pytestmark = pytest.mark.skipif(not FOLDER, reason="IMPORT_SAMPLES is not set")
TRUTH = json.loads(Path(FOLDER, "truth.json").read_bytes()) if FOLDER else {}
SAMPLES = sorted({*os.listdir(FOLDER)} - {"truth.json"}) if FOLDER else []
SECTIONS = {"monsters": "creatures", "character": "characters", "table": "tables"}


def read(name):
    return files.read(Path(FOLDER, name).read_bytes(), BUILT_IN, name)


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_comes_in_whole(name):
    found = read(name)
    assert found.entries and not found.left_out


@pytest.mark.parametrize("name", TRUTH)
def test_a_samples_figures(name):
    found, kind = read(name), TRUTH[name]["kind"]
    assert {section for section, _ in found.entries.values()} == {SECTIONS[kind]}
    for entry, truth in zip(entries(found), TRUTH[name]["entries"], strict=True):
        assert entry.name == (truth["name"] or Path(name).stem)
        (check_table if kind == "table" else check_fighter)(entry, truth)


def spelt(amount):
    return str(dice.parse_amount(amount))


def check_fighter(entry, truth):
    assert (entry.game, entry.ac, entry.stamina) == ("5e", truth["ac"], truth["hp"])
    for attack in truth["attacks"]:
        read = actions(entry)[attack["name"]]
        assert read.to_hit == attack["bonus"]
        assert spelt(read.damage.split()[0]) == spelt(attack["dice"])


def check_table(table, truth):
    assert table.die == truth["die"]
    for row, (low, high, opening) in zip(table.rows, truth["rows"], strict=True):
        assert (row.low, row.high) == (low, high)
        assert f"{row.text} ".startswith(f"{opening} ")
