import pytest

from engine.events.attack import Attacked, Contested
from engine.rules import attack, conditions, downtime, gear, health, luck, skill, tables, turns
from tests.support.game import ADA, BO, Game

WIN, LOSE, TIE = [5, 4, 2, 3], [2, 3, 5, 4], [3, 4, 4, 3]
PASS, FAIL = [1, 2], [6, 5]


@pytest.fixture
def duel(game):
    game.edit("Ada", weapon="Sword")
    game.add("Orc", stamina=50, weapon="Axe")
    return game


def lost(game):
    return 20 - game["Ada"].stamina.now, 50 - game["Orc"].stamina.now


def seize(game, *dice):
    return game.do(ADA, attack.seize, game.table.openings[0].id, dice=dice)


@pytest.mark.parametrize(
    ("options", "dice", "expected"),
    [
        ({"style": "unawares"}, [2, 3, 5], (0, 10)),
        ({"style": "unawares"}, [3, 3], (0, 0)),
        ({"style": "unawares", "cover": 1}, [2, 3], (0, 0)),
        ({"cover": 4}, WIN, (0, 0)),
        ({"damage_bonus": 2}, [*WIN, 4], (0, 8)),
        ({"style": "grapple"}, [*LOSE, 3], (6, 0)),
        ({"style": "grapple"}, [1, 1, 2, 3, 3], (12, 0)),
    ],
)
def test_styles(duel, options, dice, expected):
    duel.do(ADA, attack.attack, "Orc", dice=dice, **options)
    assert lost(duel) == expected


def test_a_grapple_floors_them_or_both(duel):
    duel.edit("Ada", skills="Strength 3, Wrestling 1, Sword Fighting 5")
    told = duel.do(ADA, attack.attack, "Orc", style="grapple", dice=WIN)
    assert told.one(Attacked).attacker.bonus == 7
    assert (duel["Orc"].prone, duel["Ada"].prone) == (True, False)
    seize(duel, 6)
    assert duel["Ada"].prone and lost(duel) == (0, 3)
    duel.do(ADA, attack.attack, "Orc", style="grapple", dice=[6, 6, 2, 3, 4])
    assert (duel["Orc"].incapacity.until, duel["Orc"].incapacity.left) == ("rounds", 4)


def test_the_knocked_down_fight_at_minus_two_until_they_get_up(duel):
    duel.gm(conditions.add, "Ada", "Tripped", effect="knocked_down")
    told = duel.do(ADA, attack.attack, "Orc", dice=[*WIN, 3])
    assert (told.one(Attacked).attacker.bonus, lost(duel)) == (3, (0, 4))
    duel.start()
    duel.draw("Ada")
    duel.do(ADA, turns.get_up, duel.stamp, dice=[1])
    assert not duel["Ada"].prone and not duel.up


def test_a_shot_into_melee_finds_anyone_in_it(duel):
    duel.refuses("Who else", BO, attack.attack, "Orc", "Bow", style="into_melee")
    duel.do(ADA, attack.attack, "Orc", dice=TIE)
    duel.do(BO, attack.attack, "Orc", "Bow", style="into_melee", dice=[*WIN, 2, 2])
    duel.do(BO, attack.attack, "Orc, Ada", "Bow", style="into_melee", dice=[*WIN, 1, 3])
    assert lost(duel) == (4, 6)


def test_the_overloaded_are_attacked_as_if_unawares(duel):
    duel.gm(tables.settings, encumbrance="troika")
    duel.do(ADA, gear.add, "anvil (18)")
    duel.gm(attack.attack, "Ada", character="Orc", dice=[2, 3, 1])
    assert lost(duel) == (6, 0)


@pytest.mark.parametrize(
    ("defending", "roll", "test", "dealt"),
    [
        (False, TIE, [*PASS, 1], 4),
        (True, TIE, [*PASS, 1], 4),
        (True, TIE, FAIL, 0),
        (False, [*WIN, 5], PASS, 10),
        (True, [*LOSE, 4], PASS, 8),
    ],
)
def test_luck_is_chosen_after_the_roll(duel, defending, roll, test, dealt):
    target, attacker = ("Ada", "Orc") if defending else ("Orc", "Ada")
    duel.gm(attack.attack, target, character=attacker, dice=roll)
    (opening,) = duel.table.openings
    duel.refuses("not yours", BO, attack.seize, opening.id)
    seize(duel, *test)
    assert (lost(duel), duel["Ada"].luck.now, duel.table.openings) == ((0, dealt), 7, [])


def test_the_offer_lapses_with_the_next_change(duel):
    duel.do(ADA, attack.attack, "Orc", dice=TIE)
    (opening,) = duel.table.openings
    duel.gm(health.damage, "Bo", "1")
    duel.refuses("has passed", ADA, attack.seize, opening.id)


def test_a_contest(duel):
    duel.edit("Ada", skills="Sneak 2")
    duel.edit("Bo", skills="Awareness 1")
    told = duel.do(ADA, skill.roll_versus, "Bo", "sneak", "aware", dice=[3, 3, 3, 3])
    assert told.one(Contested).winner == "Ada" and list(duel["Ada"].ticks) == ["Sneak"]
    told = duel.do(ADA, skill.roll_versus, "Orc", bonus=1, dice=[3, 3, 3, 4])
    assert (told.one(Contested).winner, told.one(Contested).other.bonus) == (None, None)


def test_drowning_grows_until_they_swim(game):
    game.gm(conditions.add, "Ada", "Drowning", effect="drowning")
    for dice in ([*FAIL, 1], [*FAIL, 1, 2], PASS):
        game.gm(downtime.pass_time, "1 round", dice=dice)
    assert (game["Ada"].stamina.now, game.conditions("Ada")) == (16, [])


@pytest.mark.parametrize("hazard", ["fire", "poison"])
def test_an_ignored_hazard_still_hurts(game, hazard):
    game.gm(conditions.add, "Ada", "Ouch", effect=hazard)
    game.gm(downtime.pass_time, "1 round")
    game.gm(downtime.pass_time, "1 round", dice=[4])
    game.do(ADA, luck.luck, dice=PASS)
    assert (game["Ada"].stamina.now, game.conditions("Ada")) == (16, [])


def test_healing_the_dying(game):
    game.refuses("not dying", ADA, skill.skill, "Healing", target="Bo")
    game.gm(health.damage, "Bo", "20")
    game.add("Porter", kind="henchman")
    for helper, dice, stamina in (("Ada", FAIL, 0), ("Porter", PASS, 1)):
        game.gm(skill.skill, "healing", character=helper, target="Bo", dice=dice)
        assert game["Bo"].stamina.now == stamina


@pytest.mark.parametrize(("dice", "lives"), [(PASS, True), (FAIL, False)])
def test_luck_versus_death(dice, lives):
    game = Game.party(luck_versus_death="on")
    assert "is dead" not in game.gm(health.damage, "Ada", "25").text
    told = game.do(ADA, luck.luck, dice=dice)
    assert (game["Ada"].dead, "is dead" in told.text) == (not lives, not lives)
    assert not game.table.luck_tests
    if lives:
        assert game["Ada"].incapacity and game["Ada"].stamina.now == 1
