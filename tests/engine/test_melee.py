import random

import pytest

from engine.events.attack import Attacked, Offered
from engine.rules import attack, bestiary, conditions, gear, handling, spells
from tests.support.game import ADA, BO

LOSES = [1, 2, 5, 5]


def test_a_fusil_is_a_club_in_melee(game):
    game.gm(bestiary.summon, "Ven", rng=random.Random(1))
    game.do(ADA, attack.attack, "Ven", dice=[*LOSES, 6])
    assert game["Ada"].stamina.now == 20 - 8


@pytest.mark.parametrize("style", [None, "grapple"])
@pytest.mark.parametrize("weapon", ["fusil", "bow", "crossbow", "pistolet"])
def test_no_ranged_weapon_shoots_back(game, weapon, style):
    game.do(BO, gear.add, f"{weapon} (+2 damage), 3 arrows, 3 bolts, 3 plasmic cores")
    game.do(BO, handling.equip, weapon)
    game.do(ADA, attack.attack, "Bo", style=style, dice=[*LOSES, 4])
    assert game["Ada"].stamina.now == 20 - 3
    assert [item.count for item in game["Bo"].items[1:]] == [3, 3, 3]


def test_callous_strike_swings_a_bow(game):
    game.edit("Ada", skills="Callous Strike 3", weapon="Bow")
    told = game.do(ADA, spells.cast, "Callous Strike", "Bo", dice=[1, 2, 5, 5, 1, 2, 5])
    assert game["Bo"].stamina.now == 20 - 6 and "Bow, as a Club" in told.text


def test_luck_wins_a_tied_grapple(game):
    told = game.do(ADA, attack.attack, "Bo", style="grapple", dice=[2, 3, 3, 2])
    assert [(each.who.name, each.kind) for each in told.of(Offered)] == [
        ("Ada", "tie"),
        ("Bo", "tie"),
    ]
    game.do(ADA, attack.seize, game.table.openings[0].id, dice=[1, 2])
    assert game["Bo"].prone and game["Bo"].stamina.now == 20 and game["Ada"].luck.now == 7
    game.do(ADA, attack.seize, game.table.openings[0].id, dice=[6])
    assert game["Ada"].prone and game["Bo"].stamina.now == 17


def test_the_grappled_wins_the_tie_with_a_blow(game):
    game.edit("Bo", weapon="Sword")
    game.do(ADA, attack.attack, "Bo", style="grapple", dice=[2, 3, 3, 2])
    game.do(BO, attack.seize, game.table.openings[1].id, dice=[1, 2, 1])
    assert game["Ada"].stamina.now == 16 and not game["Ada"].prone


@pytest.mark.parametrize("name", ["Paralyzed", "paralysed", "Unconscious", "Web", "Torpor"])
def test_a_condition_that_means_helpless_leaves_no_defence(game, name):
    game.gm(conditions.add, "Bo", name)
    assert game.do(ADA, attack.attack, "Bo", dice=[1, 2, 6]).one(Attacked).defender.dice is None


def test_nobody_defends_in_torpor_or_a_web(game):
    game.add("Orc", stamina=9)
    game.edit("Bo", skills="Torpor 3, Web 3")
    game.do(BO, spells.cast, "Web", "Orc", dice=[1, 2, 6, 5])
    game.do(BO, spells.cast, "Torpor", dice=[1, 2])
    for name in ("Orc", "Bo"):
        told = game.do(ADA, attack.attack, name, dice=[1, 2, 6])
        assert told.one(Attacked).defender.dice is None and game[name].incapacity
    game.do(BO, conditions.end, "Bo", "Torpor")
    assert not game["Bo"].incapacity
