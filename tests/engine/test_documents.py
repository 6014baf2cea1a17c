import json

import pytest
from pydantic import ValidationError

from engine import limits
from engine.content.items import Item
from engine.errors import RuleError
from engine.rules import auction, conditions, gear, sanity
from engine.state import document
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import new_table
from tests.support.game import ADA


@pytest.fixture
def exported(fight):
    fight.edit("Ada", rename="Zoë 🐉")
    fight.gm(conditions.add, "Bo", "Burning", damage="d6")
    fight.gm(sanity.horror, "Ghost")
    fight.do(ADA, gear.add, "sword")
    fight.gm(auction.start, "Bo", "Goblin")
    fight.draw("Bo")
    return document.export(fight.table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("style", [{"indent": "\t"}, {"sort_keys": True}, {"ensure_ascii": False}])
def test_an_export_saved_again_by_an_editor(exported, encoding, style):
    text = json.dumps(json.loads(exported), **style).replace("\n", "\r\n") + "\r\n"
    assert document.export(document.read_export(text.encode(encoding))) == exported


@pytest.mark.parametrize(
    ("data", "because"),
    [
        (b"", "not JSON"),
        (b'{"format": 1, "combatants": [', "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON text"),
        (b'{"name": "package"}', "not a Tokenbag export"),
        (b"[1]", "not a Tokenbag export"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 5_000_001, "5 MB"),
        (b'{"format": 99, "novelty": 1}', "newer Tokenbag"),
        (b'{"format": 1, "game": "chess"}', "“game”"),
        (b'{"format": 1, "\\ud800": 1}', "not valid"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_names_its_cause(data, because):
    with pytest.raises(RuleError, match=because):
        document.read_export(data)


@pytest.mark.parametrize(
    ("path", "value", "because"),
    [
        ("combatants.1.id", 1, "same id"),
        ("combatants.1.name", "goblin", "same name"),
        ("combatants.1.name", "\u3164", "blank"),
        ("combatants.1.weapon", "Spoon", "unknown weapon"),
        ("combatants.1.luck", None, "Luck and Sanity"),
        ("combatants.1.stamina.now", 99, "above its maximum"),
        ("combatants.1.conditions.0.row", 77, "unknown madness"),
        ("combatants.1.conditions.0.damage", "lots", "cannot be read"),
        ("combatants.2.kind", "mob", "head count"),
        ("horrors.0.drain", "?", "cannot be read"),
        ("combatants.2.hidden", True, "hidden, or not in it"),
        ("combatants.0.hidden", True, "hidden"),
        ("combatants.2.bond", {"ranger": 3}, "ranger is not a character"),
        ("clock", 10**15, "impossibly large"),
        ("encounter.method", "list", "only the bag"),
        ("luck_tests", [{"id": 1, "who": 1, "reason": "gas"}] * 9000, "at most 8000"),
        ("auction.defender", 99, "not in it"),
        ("encounter.turn.actors", [99], "not in it"),
    ],
)
def test_an_edited_export_must_still_make_sense(exported, path, value, because):
    node = data = json.loads(exported)
    *steps, last = [int(step) if step.isdecimal() else step for step in path.split(".")]
    for step in steps:
        node = node[step]
    node[last] = value
    with pytest.raises(RuleError, match=because):
        document.read_export(json.dumps(data).encode())


def test_older_formats_go_through_every_upgrade_step(monkeypatch):
    monkeypatch.setattr(document, "FORMAT", 3)
    monkeypatch.setitem(document.UPGRADES, 1, lambda data: data | {"clock": data["clock"] * 60})
    monkeypatch.setitem(document.UPGRADES, 2, lambda data: data | {"clock": data["clock"] + 1})
    table = document.read_export(b'{"format": 1, "clock": 2}')
    assert (table.format, table.clock) == (3, 121)


def full_table(letter):
    def name(number):
        return str(number).rjust(limits.NAME, letter)

    table = new_table()
    table.combatants = [
        Combatant(
            id=number,
            name=name(number),
            kind="henchman",
            items=[Item(name=name(n), slots=9999) for n in range(limits.ITEMS)],
            conditions=[Condition(id=n + 1, name=name(n), until="scene") for n in range(50)],
        )
        for number in range(1, limits.COMBATANTS + 1)
    ]
    return table


def test_a_table_at_every_limit_exports_and_imports():
    table = full_table("x")
    document.seal(table, before="")
    assert document.read_export(document.export(table)).combatants == table.combatants


def test_a_table_cannot_grow_too_big_to_import():
    with pytest.raises(RuleError, match="5 MB"):
        document.seal(full_table("🐉"), before="")


@pytest.mark.parametrize(
    "spoil", [lambda t: setattr(t, "clock", -1), lambda t: setattr(t.combatants[0], "armour", 9)]
)
def test_a_table_that_would_not_load_is_not_saved(game, spoil):
    before = document.dump(game.table)
    spoil(game.table)
    with pytest.raises(ValidationError):
        document.seal(game.table, before)


def test_text_in_a_file_is_cleaned_as_typed_text_is(exported):
    untidy = exported.decode().replace("Zoë ", " Zoe\u0308\u00a0\\u0000")
    assert document.export(document.read_export(untidy.encode())) == exported
