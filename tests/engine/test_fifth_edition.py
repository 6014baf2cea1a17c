import pytest

from engine.events.turns import Passed
from engine.rules import characters, conditions, encounter, features, health, roster
from tests.support.game import ADA, END, GM, Game


@pytest.fixture
def game():
    return Game.party(game="5e")


def test_hp_is_never_rolled(game):
    assert game.do(ADA, characters.join, "Cy", dice=[1, 1, 1]).beats == ["needs_hp"]
    game.edit("Cy", ADA, stamina=31)
    assert game["Cy"].stamina.max == 31


def test_at_zero_one_is_down_until_healed(game):
    game.start()
    assert "HP 0/20 · Down" in game.gm(health.damage, "Ada", "99").text
    game.draw(END)
    assert game.left == 3 and not game["Ada"].dead
    game.gm(health.heal, "Ada", "1")
    assert game.left == 5


def test_the_third_token_is_spent_and_ticks_nothing(game):
    game.do(ADA, features.add, "dead ambusher")
    assert game.do(ADA, features.add, "Alert (feat)").beats == ["no_stack"]
    assert game["Ada"].features == ["Dread Ambusher", "Alert"]
    game.gm(conditions.add, "Ada", "Hasted", "3 turns")
    game.start()
    game.edit("Ada", skills="Sleep 1")
    assert "One levelled spell" in game.draw("Ada").text
    game.draw("Ada")
    assert game.draw("Ada", "Bo").one(Passed).reason == "spent"
    assert game["Ada"].conditions[0].left == 1


def test_thiefs_reflexes_is_for_round_one(game):
    game.do(ADA, features.add, "thief’s reflexes")
    game.start()
    assert game.left == 7
    game.draw(END)
    assert game.left == 5


def test_a_removed_feature_takes_its_token(game):
    game.do(ADA, features.add, "Other")
    game.start()
    game.do(ADA, features.remove, "other")
    assert game.left == 5


@pytest.mark.parametrize("feature", ["Enhance Ability", "bardic", "PORTENT"])
def test_features_that_need_a_d20(game, feature):
    game.refuses("no d20", ADA, features.add, feature)


def test_features_wait_for_the_5e_game():
    game = Game.party()
    assert game.do(ADA, features.add, "Alert").beats == ["only_5e"]
    game.start()
    assert game.left == 5
    game.refuses("cannot change during", GM, encounter.start, game="5e")


def test_a_companion_rides_the_first_token_until_its_ranger_is_down(game):
    game.gm(roster.companion, "Wolf", "Ada")
    game.start()
    assert "Ada and Wolf's turn" in game.draw("Ada").text
    game.draw("Ada")
    assert game.up == ["Ada"]
    game.draw(END)
    game.gm(health.damage, "Ada", "20")
    game.draw("Wolf")
    assert game.up == ["Wolf"]
    game.gm(roster.remove, "Ada")
    assert game["Wolf"].kind == "henchman"


def test_without_tokens_a_companion_rolls_as_a_henchman(game):
    game.gm(roster.companion, "Wolf", "Ada")
    game.start("divining")
    game.draw(2, 3, 4)
    assert game.up == ["Wolf"]


def test_a_mob_is_cleaved_and_routs(game):
    game.gm(roster.mob, "Hyenas", 12, 5)
    game.start()
    assert (game["Hyenas"].stamina.max, game.left) == (30, 8)
    assert "advantage" in game.draw("Hyenas").text
    assert "three fall, nine stand" in game.do(ADA, health.damage, "Hyenas", "15").text
    assert "none fall, nine stand" in game.do(ADA, health.damage, "Hyenas", "4").text
    assert "one falls, eight stand" in game.do(ADA, health.damage, "Hyenas", "1", area=3).text
    assert "two fall, six rout" in game.do(ADA, health.damage, "Hyenas", "99").text
    assert game.left == 5


def test_morale_gives_full_hp_and_one_reminder(game):
    game.gm(roster.mob, "Rats", 5, 2, extra_tokens=2, morale=True)
    assert (game["Rats"].stamina.max, game["Rats"].initiative) == (10, 4)
    reminders = [game.gm(health.damage, "Rats", amount).beats for amount in "411"]
    assert reminders == [[], ["morale"], []]
    assert "two fall, none stand" in game.gm(health.damage, "Rats", "9").text


def test_an_odd_mob_rounds_up(game):
    game.gm(roster.mob, "Rats", 5, 2)
    assert game["Rats"].stamina.max == 6


def test_what_makes_no_sense(game):
    game.add("Imp")
    game.refuses("at least 2", GM, roster.mob, "Rat", 1, 5)
    game.refuses("from 1 to 2", GM, roster.mob, "Rats", 5, 5, extra_tokens=3)
    game.refuses("Nobody here", GM, roster.companion, "Wolf", "Zed")
    game.refuses("must be a character", GM, roster.companion, "Wolf", "Imp")
    game.refuses("from 2 to 3", GM, health.damage, "Imp", "1", area=4)
