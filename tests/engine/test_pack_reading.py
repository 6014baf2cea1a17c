"""Packs as people really write them."""

import pytest

from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK
from engine.importing import files
from engine.rules import attack, bestiary, library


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
