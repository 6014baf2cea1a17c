import random

import pytest

from engine import limits
from engine.content.builtin import BUILT_IN
from engine.content.items import Item
from engine.events.encounter import EncounterEnded
from engine.rules import bestiary, encounter, gear, handling, health, spoils
from engine.rules.money import money
from tests.support.game import ADA, STRANGER, Game


def summon(game, monster, **options):
    game.gm(bestiary.summon, monster, rng=random.Random(1), **options)


def fell(game, name):
    game.gm(health.damage, name, "9999", rng=random.Random(1))


def ground(game):
    return [(item.name, item.count) if item.count else item.name for item in game.table.ground]


def beaten(title, monster, **options):
    game = Game.party(game=title)
    summon(game, monster, **options)
    game.start()
    fell(game, "enemies")
    return game


@pytest.mark.parametrize(
    ("title", "monster", "found"),
    [
        ("troika", "Goblin", ["sword"]),
        ("troika", "Man-Beast", ["fusil"]),
        ("troika", "Ekodat", []),
        ("troika", "Manticore", []),
        ("5e", "Goblin", ["scimitar", "shortbow"]),
        ("5e", "Bandit", ["scimitar", "light crossbow"]),
        ("5e", "Wolf", []),
        ("5e", "Manticore", []),
    ],
)
def test_a_weapon_is_found_and_a_claw_is_not(title, monster, found):
    game = beaten(title, monster)
    assert game.gm(encounter.end).one(EncounterEnded).spoils == bool(found)
    assert not game.table.ground
    if found:
        game.do(ADA, spoils.search)
    assert ground(game) == found
    game.refuses("nothing more", ADA, spoils.search)


@pytest.mark.parametrize("title", ["troika", "5e"])
def test_no_monster_is_searched_for_part_of_its_body(title):
    rules = Game(game=title).table.rules
    found = set()
    for monster in BUILT_IN.monsters[title]:
        summon(game := Game(game=title), monster.name)
        found |= {item.name for item in rules.arms_left_by(game.table.combatants[0])}
    words = {word for name in found for word in name.split()}
    assert "club" in words and not words & {"bite", "claw", "claws", "tail", "beast", "unarmed"}


def test_what_is_found_can_be_wielded():
    game = beaten("troika", "Orc")
    game.edit("Orc", shield=True)
    game.gm(encounter.end)
    game.do(ADA, spoils.search)
    game.do(ADA, gear.take, "everything")
    game.do(ADA, handling.equip, "club, shield")
    assert (game["Ada"].weapon, game["Ada"].shield) == ("Club", True)


def test_only_the_fallen_in_plain_sight_are_searched(game):
    for name in ("Slain", "Also slain", "Fled"):
        game.add(name, stamina=5)
    game.add("Lurker", stamina=5, hidden=True)
    for name, pence in (("Slain", "3"), ("Also slain", "4"), ("Fled", "50"), ("Lurker", "600")):
        game.gm(money, pence, character=name)
    game.start()
    fell(game, "Slain, Also slain, Lurker")
    assert "pence" not in game.gm(encounter.end).text
    game.refuses("not at this table", STRANGER, spoils.search)
    game.do(ADA, spoils.search)
    assert ground(game) == [("silver pence", 7)]
    game.refuses("not at this table", STRANGER, spoils.share)
    game.do(ADA, spoils.share)
    assert [game[name].items[0].count for name in ("Ada", "Bo", "Lurker")] == [4, 3, 600]
    game.refuses("no money", ADA, spoils.share)


def test_an_enemy_who_is_kept_keeps_their_purse(game):
    game.add("Orc", stamina=5)
    game.gm(money, "9", character="Orc")
    game.start()
    game.gm(encounter.end, keep=True)
    assert game["Orc"].items[0].count == 9 and not game.table.spoils


def test_a_search_sweeps_nothing_off_a_crowded_ground():
    game = beaten("troika", "Goblin", count=3)
    game.table.ground = [Item(name=f"rock {n}") for n in range(limits.GROUND - 2)]
    game.gm(encounter.end)
    assert "There is more" in game.do(ADA, spoils.search).text
    game.refuses("ground is full", ADA, spoils.search)
    game.do(ADA, gear.take, "sword")
    game.do(ADA, spoils.search)
    assert ground(game).count("sword") == 2 and ground(game)[0] == "rock 0"
