"""The built-in 5e monsters, as data."""

import pytest

from engine.content import describing, srd
from engine.content.actions import Save
from engine.content.builtin import BUILT_IN, WEAPONS, every_pack
from engine.importing import files
from engine.parsing import attacks
from engine.state import library

MONSTERS = BUILT_IN.monsters["5e"]


def action(monster, name):
    return next(each for each in MONSTERS.named(monster).sheet.actions if each.name == name)


def test_every_name_on_a_sheet_means_one_thing():
    for monster in MONSTERS:
        sheet = monster.sheet
        called = [each.name for each in sheet.actions]
        assert len(set(called)) == len(called)
        assert {n for each in sheet.actions for way in each.sequences for n in way} <= set(called)
        assert all(map(srd.spells().named, [*sheet.spells, *sheet.innate]))
        assert all(each.applies_itself or each.note for each in sheet.actions)
        rolls = [(a.name, a.to_hit, a.damage) for a in sheet.actions if a.rolls_to_hit]
        lines = map(attacks.one, monster.attacks)
        assert rolls == [(a.name, a.bonus, a.damage and str(a.damage)) for a in lines]


def test_what_the_sources_fields_get_wrong_is_right():
    assert (MONSTERS.named("Azer").ac, MONSTERS.named("Lizardfolk").ac) == (17, 15)
    assert action("Pit Fiend", "Mace").damage == "2d6+8 bludgeoning + 6d6 fire"
    assert action("Adult Red Dragon", "Fire Breath").save == Save("dex", 21, half=True)
    assert action("Wolf", "Bite").riders[0].save == Save("str", 11)
    tentacle = action("Aboleth", "Tentacle")
    assert tentacle.damage == "2d6+5 bludgeoning" and tentacle.riders[1].only_if


def test_they_come_back_the_same_from_an_export():
    (pack,) = (pack for pack in every_pack() if MONSTERS.named("Wolf") in pack.creatures)
    harvest = files.read(library.export(pack), BUILT_IN)
    assert [entry for _, entry in harvest.entries.values()] == list(MONSTERS)


@pytest.mark.parametrize(
    ("monster", "line"),
    [
        ("Wolf", "⚔️ Bite +4: 2d4+2 piercing; DC 11 Str save or prone"),
        ("Wight", "⚙️ Half damage from necrotic and weapons that are neither magical nor silver"),
        ("Troll", "⚔️ Multiattack: Bite + Claw + Claw"),
        ("Troll", "⚙️ Regains 10 HP a turn, not after acid or fire"),
        (
            "Hell Hound",
            "⚔️ Fire Breath (recharge 5+): DC 12 Dex save or 6d6 fire, half on a success",
        ),
        ("Drow", "Spells, DC 11: Dancing Lights, Darkness (1/day), Faerie Fire (1/day)"),
    ],
)
def test_a_monster_in_words(monster, line):
    assert line in describing.template(MONSTERS.named(monster), WEAPONS)
