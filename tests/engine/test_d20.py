import random
from fractions import Fraction

import pytest

from engine.errors import RuleError
from engine.events.fifth_edition import AttackRolled
from engine.parsing import attacks
from engine.rules import attack, bestiary, conditions, downtime, encounter, health, turns
from tests.support.dice import exact
from tests.support.game import ADA, BO, END, GM, METHODS, Game


@pytest.fixture
def game():
    game = Game.party(game="5e", death_saves="on")
    game.edit("Ada", ac=15, attacks="Longsword +5: 1d8+3, Dagger +4: 1d4+2")
    game.add("Ogre", stamina=59, ac=17, attacks="Greatclub +6: 13 (2d8+4) bludgeoning damage")
    return game


@pytest.mark.parametrize(
    "typed", ["Longsword +5: 1d8+3", "Longsword (+5): 1D8 + 3", "Longsword: +5 to hit, 1d8+3"]
)
def test_an_attack_as_it_is_typed(typed):
    assert [str(each) for each in attacks.several(typed)] == ["Longsword +5: d8+3"]


def test_damage_is_not_taken_for_the_bonus(game):
    with pytest.raises(RuleError, match="needs a name, a bonus"):
        game.edit("Ada", attacks="Longsword 1d8+3")


@pytest.mark.parametrize(
    ("options", "faces", "lost"),
    [
        ({}, [12, 4], 7),
        ({}, [11], 0),
        ({"cover": 2}, [13], 0),
        ({"bonus": 99}, [1], 0),
        ({"bonus": -99, "damage_bonus": 1}, [20, 4, 5], 13),
        ({"weapon": "dag", "edge": "advantage"}, [2, 13, 1], 3),
        ({"edge": "disadvantage"}, [2, 20], 0),
        ({"damage": "2d6", "bonus": 7}, [10, 1, 2], 3),
    ],
)
def test_an_attack(game, options, faces, lost):
    told = game.do(ADA, attack.attack, "Ogre", dice=faces, **options)
    assert game["Ogre"].stamina.now == 59 - lost and "AC" not in told.text


def test_a_madness_lowers_the_roll(game):
    game.gm(conditions.add, "Ada", "Shaken", modifier=-4)
    text = game.do(ADA, attack.attack, "Ogre", dice=[15]).text
    assert "[15] + 5 − 4 = **16**" in text and "miss" in text


@pytest.mark.parametrize(
    ("edge", "chance"), [(None, 1 - Fraction(12, 20) ** 2), ("disadvantage", Fraction(8, 20))]
)
def test_a_mob_has_advantage_which_disadvantage_cancels(game, edge, chance):
    game.gm(bestiary.summon, "Hyena", 4, "Pack", mob=True)
    game.edit("Pack", attacks="Bite +2: 0")
    start = game.table

    def hits(rng):
        game.table = start
        told = game.gm(attack.attack, "Ada", character="Pack", edge=edge, rng=rng)
        return told.one(AttackRolled).blow in ("hit", "critical")

    assert exact(hits)[True] == chance


def test_an_enemys_numbers_stay_secret_and_no_ac_leaves_it_to_the_gm(game):
    told = game.gm(attack.attack, "Bo", character="Ogre", dice=[10, 1, 2])
    assert "[10] + ?" in told.text and "deals **7**" in told.text and "Greatclub" not in told.text
    assert game["Bo"].stamina.now == 20


@pytest.fixture
def dying(game):
    game.start()
    game.gm(health.damage, "Ada", "20")
    return game


@pytest.mark.parametrize(
    ("faces", "state"), [([10, 9, 19, 10], "stable"), ([1, 12, 9], "dead"), ([2, 20], "up")]
)
def test_death_saves(dying, faces, state):
    for face in faces:
        dying.draw("Ada", face, *[END] * (face != 20))
    ada = dying["Ada"]
    assert state == ("dead" if ada.dead else "up" if ada.standing else "stable")
    assert ada.fights == (dying.up == ["Ada"]) == (state == "up")


def test_one_save_a_round_a_wound_fails_one_and_healing_clears_them(dying):
    dying.draw("Ada", 5, "Ada", END)
    dying.gm(health.damage, "Ada", "1")
    assert dying["Ada"].saves.failed == 2
    dying.do(BO, health.heal, "Ada", "1")
    assert dying["Ada"].saves is None


def test_the_odds_of_living(dying):
    dying.gm(encounter.end)
    start = dying.table

    class FourKinds:
        def __init__(self, rng):
            self.rng = rng

        def randint(self, low, high):
            kind = self.rng.randint(0, 3)
            self.weight *= Fraction((1, 8, 10, 1)[kind] * 4, 20)
            return (1, 9, 10, 20)[kind]

        weight = 1

    def outcome(rng):
        dying.table = start
        dying.gm(downtime.pass_time, "1 hour", rng=(die := FourKinds(rng)))
        return dying["Ada"].dead, die.weight

    dies = sum(chance * weight for (dead, weight), chance in exact(outcome).items() if dead)
    assert dies == Fraction(3239, 8000)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_rolls_them(game, method):
    game.start(method)
    game.gm(health.damage, "Ada", "20")
    rng = random.Random(3)
    while game["Ada"].fights and not game["Ada"].standing:
        game.gm(turns.draw, rng=rng)
        assert game.table.fight.number < 40


def test_they_are_off_unless_set():
    game = Game.party(game="5e")
    game.gm(health.damage, "Ada", "20")
    assert not game["Ada"].fights


def test_a_player_minds_only_their_own_conditions(game):
    game.gm(conditions.add, "Ada", "Cursed")
    game.do(ADA, conditions.add, "Ada", "Blessed", modifier=1)
    game.refuses("Only the GM", ADA, conditions.end, "Ada", "Cursed")
    game.refuses("only the GM", ADA, conditions.add, "Ada", "cursed", "this turn")
    game.refuses("Only the GM", BO, conditions.end, "Ada", "Blessed")
    game.do(ADA, conditions.end, "Ada", "Blessed")
    game.refuses("are 5e's|Troika!'s", GM, attack.attack, "Ada", luck=True, character="Ogre")
    assert game.conditions("Ada") == ["Cursed"]
