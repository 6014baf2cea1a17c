"""Packs as people really write them."""

import json
import re

import pytest
import yaml

from engine.content.builtin import BUILT_IN, every_pack
from engine.content.pack import NO_PACK, pack_of
from engine.errors import RuleError
from engine.importing import budget, documents, files
from engine.importing.harvest import Harvest
from engine.rules import attack, bestiary, library
from engine.state import library as stored
from tests.support.packs import EXAMPLE


def harvest(text):
    return files.read(text.encode(), BUILT_IN)


def pack(text):
    return library.take_in(NO_PACK, harvest(text)).library


def imp_with(line):
    return f"creatures:\n- name: Imp\n  skill: 7\n  stamina: 9\n  {line}\n"


def arms(line):
    (imp,) = pack(imp_with(line)).creatures
    return imp.weapon, [(each.name, each.weapon.name, each.equipped) for each in imp.natural]


@pytest.mark.parametrize(
    "line",
    [
        "damage: Claws (as Modest Beast)",
        "damage: Claws (Damage as a modest beast).",
        "damage: Claws, as Modest Beast",
        "damage: Claws as Modest Beast",
        "damage: {Claws: Modest Beast}",
        "damage: [Claws (Modest Beast)]",
        "weapon: Claws\n  damage: as Modest Beast",
    ],
)
def test_a_weapon_may_have_a_name_of_its_own(line, game):
    assert arms(line) == (None, [("Claws", "Modest Beast", True)])
    game.library = pack(imp_with(line))
    game.gm(bestiary.summon, "imp")
    game.gm(attack.attack, "Ada", character="Imp", dice=[5, 6, 1, 2, 6])
    assert game["Ada"].stamina.now == 20 - BUILT_IN.weapons.named("Modest Beast").damage[5]


@pytest.mark.parametrize(
    "written", ["[Spear, Bow]", "[as Spear, as a Bow]", "Spear or as Bow", "[Spear, Wit, Bow]"]
)
def test_damage_may_list_weapons(written):
    assert arms(f"damage: {written}") == ("Spear", [("Bow", "Bow", False)])


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("damage: [1, 2, 3, 4, 5, 6, 9]", "Attack"),
        ("damage: [1/2/3/4/5/6/9]", "Attack"),
        ("damage: Horn (1, 2, 3, 4, 5, 6, 9)", "Horn"),
        ("weapon: Horn\n  damage: [1, 2, 3, 4, 5, 6, 9]", "Horn"),
    ],
)
def test_damage_may_be_a_row(line, name):
    (horn,) = pack(imp_with(line)).creatures[0].natural
    assert (horn.name, horn.weapon.damage, horn.equipped) == (name, (1, 2, 3, 4, 5, 6, 9), True)


def test_a_remark_on_a_weapon_is_named_and_the_weapon_kept():
    assert arms("damage: Spear (rusty)") == ("Spear", [])
    assert [*harvest(imp_with("damage: Spear (rusty)")).notes] == ["damage “rusty” is no weapon"]


def test_mein_is_mien():
    assert pack(imp_with("Mein: [Sly, Sad]")).creatures[0].mien == ("Sly", "Sad")


@pytest.mark.parametrize("hp", ["1,050", "1 050", "1\u202f050", "1,050 (100d20)", "'1,050'"])
@pytest.mark.parametrize("layout", ["name: Titan\nhp: %s\nac: 20", "{name: Titan, hp: %s, ac: 20}"])
def test_thousands_may_be_separated(layout, hp):
    assert pack(layout % hp).creatures[0].stamina == 1050


AS_JSON = json.dumps(yaml.safe_load(EXAMPLE), indent=2)


@pytest.mark.parametrize(
    "text",
    [
        f"```yaml\n{EXAMPLE}```\n",
        f"\ufeff\n```\n{EXAMPLE}```".replace("\n", "\r\n"),
        f"~~~JSON\n{AS_JSON}\n~~~",
        EXAMPLE.replace("  ", "\t"),
        EXAMPLE.replace("  ", "\t").replace("\t- ", "\t-\t"),
        EXAMPLE.replace(" ", "\xa0"),
        AS_JSON.replace(" ", "\xa0"),
    ],
    ids=["fence", "bare fence", "json fence", "tabs", "tab after dash", "nbsp", "json nbsp"],
)
def test_however_it_was_copied_it_is_the_same(text):
    assert pack(text) == pack(EXAMPLE)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("special: Beware: it bites", "Line 5 is indented too far, or has a colon in its text"),
        ("  armour: 1", "Line 5 is indented too far"),
        ("armour:1\n  load: 2", "Line 5 needs a colon and a space"),
        ("mien: [Sly, Sad\n  load: 2", "bracket or quote from line 5 is not closed"),
        ('special: "It bites', "bracket or quote from line 5 is not closed"),
        ('special: "It" bites', "Line 5 does not line up with those above it, or goes on after"),
        ('special: "a\\qb"', "Line 5 has a backslash"),
        ("special: @everyone", "Line 5 has text that starts with a symbol"),
        ("special: **Bold**", "Line 5 has text that starts with a symbol"),
        ("special: *Sly", "Line 5 has text that starts with `*`"),
    ],
)
def test_a_slip_in_yaml_is_given_its_cause(line, cause):
    with pytest.raises(RuleError, match=re.escape(cause)):
        harvest(imp_with(line))


def backgrounds(count, base_items):
    listed = "".join(f"- name: B{n}\n" for n in range(count))
    return f"base_items: [{', '.join(['rope'] * base_items)}]\nbackgrounds:\n{listed}"


@pytest.mark.parametrize(
    "text",
    [
        backgrounds(80, base_items=2000),
        f"x: &x [{'rope, ' * 200}]\ncreatures:\n"
        + "".join(f"- {{name: C{n}, items: *x}}\n" for n in range(100)),
        "".join(f"---\nweapons: [{{name: W{n}, damage: 1 1 1 1 1 1 1}}]\n" for n in range(2000)),
    ],
    ids=["base items", "aliases", "documents"],
)
def test_a_short_file_cannot_ask_for_much_work(text):
    with pytest.raises(budget.Spent):
        harvest(text)


@pytest.mark.parametrize(
    "rest", ["a\n" * 40_000, "|a" * 200 + "\n" + "|-" * 200 + "\n|1" * 300], ids=["lines", "cells"]
)
def test_nor_can_short_markdown(rest):
    with pytest.raises(budget.Spent, match="smaller parts") as refusal:
        files.read(f"# Pests\n{rest}".encode(), BUILT_IN, "pests.md")
    assert "YAML" not in str(refusal.value)


def test_a_real_compendiums_repeats_are_within_the_budget():
    assert len(harvest(backgrounds(216, base_items=10)).entries) == 216


def test_repeated_keys_join_their_lists_and_leave_an_anchor_alone():
    (read,) = documents.read(b"{base: &b [1], a: *b, a: [2], a: [3]}")
    assert read == {"base": ["1"], "a": ["1", "2", "3"]}


def test_of_merged_keys_its_own_win_and_then_the_first():
    (read,) = documents.read(b"{<<: [{a: 1, b: 1}, {a: 2, b: 2, c: 2}], a: 0}")
    assert read == {"a": "0", "b": "1", "c": "2"}


def test_a_readers_own_error_costs_one_entry():
    def reader(fields, _):
        return "creatures", {"name": fields.name(), "stamina": 6 // fields.number("parts")}

    found = Harvest(BUILT_IN)
    for name, parts in (("Imp", "0"), ("Orc", "2")):
        found.gather({"name": name, "parts": parts}, reader, "monster")
    assert [entry.stamina for _, entry in found.entries.values()] == [3]
    assert found.left_out[0][0] == "Imp" and "ZeroDivisionError" in found.faults[0]


def test_a_library_is_stored_in_parts_as_it_would_be_whole():
    kept = pack_of(each for built_in in every_pack() for each in built_in.entries())
    assert json.loads(stored.dump(kept)) == json.loads(stored.dump(kept, indent=2))
    assert stored.load(stored.dump(kept)).entries() == kept.entries()


def test_half_a_letter_is_dropped():
    written = ["a\ud83d", "\ude00\ud83d\U0001f600", "\\ud83d"]
    assert documents.read(json.dumps(written).encode()) == ["a", "\U0001f600", "\\ud83d"]
