import random

import pytest

from engine.rules import attack, bestiary, gear, handling, spells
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
