import random

import pytest

from engine.content.builtin import ROWS
from engine.context import NOBODY
from engine.errors import NoSource
from engine.events.madness import WentMad
from engine.events.rolls import Tested
from engine.events.sanity import Drained, HorrorCalled, StillToRoll
from engine.rules import conditions, downtime, luck, madness, post, roster, sanity, tables
from tests.support.game import ADA, BO, GM, Game

PASS, FAIL = [1, 2], [6, 5]
FINE = [4, 2]


def test_a_pass_with_nothing_to_lose_still_shows_the_roll(game):
    told = game.do(ADA, sanity.sanity, "0/d3", dice=[3, 4])
    assert "Passes**: 3 + 4 = 7 against 7" in told.text and "No loss" in told.text


@pytest.mark.parametrize(
    ("rule", "drain", "dice", "left"),
    [
        ("replaces", "Ghost", PASS, 6),
        ("replaces", "Ghost", [*FAIL, 3], 3),
        ("replaces", "d6/d3", [*FAIL, 5, 2], 2),
        ("adds", "Ghost", [*FAIL, 3], 2),
        ("adds", "1/d3-5", [*FAIL, 1], 6),
        ("replaces", "7/7", PASS, 0),
    ],
)
def test_losses(rule, drain, dice, left):
    game = Game.party(failed_drain=rule)
    game.do(ADA, sanity.sanity, drain, dice=dice)
    assert game["Ada"].sanity.now == left


def test_only_a_loss_that_leaves_sanity_below_zero_brings_madness(game):
    assert game.do(ADA, sanity.sanity, "8/8", dice=PASS + FINE).one(WentMad).row == 42
    assert not game.do(ADA, sanity.sanity, "0/0", dice=FAIL).of(WentMad)
    game.do(ADA, sanity.sanity, "0/1", dice=FAIL + FINE)
    assert game["Ada"].sanity.now == -2


def test_a_penalty_lowers_the_target_and_double_six_always_fails(game):
    game.edit("Ada", sanity=20)
    game.gm(conditions.add, "Ada", "Shaken", modifier=-2)
    tested = game.do(ADA, sanity.sanity, "0", dice=[6, 6]).one(Tested)
    assert (tested.dice, tested.target, tested.passed) == ((6, 6), 18, False)


def test_luck_drops_on_every_test_but_never_below_zero(game):
    game.edit("Ada", luck=1)
    for _ in range(2):
        game.do(ADA, luck.luck, dice=FAIL)
    assert game["Ada"].luck.now == 0


def test_anyone_else_tests_skill_for_luck_at_no_cost(game):
    game.add("Guard", kind="henchman")
    assert game.gm(luck.luck, "Guard", dice=[2, 3]).one(Tested).stat == "Skill"
    assert game["Guard"].skill == 5
    game.refuses("only characters", GM, sanity.sanity, "Ghost", "Guard")


def test_a_horror_is_answered_once_each(game):
    game.join("Cy", BO)
    game.edit("Cy", away=True)
    horror = game.gm(sanity.horror, "Ghost").one(HorrorCalled).call.id
    assert "Still to roll for Ghost: Bo." in game.do(ADA, sanity.sanity, dice=PASS).text
    game.refuses("rolled already", ADA, sanity.face, horror)
    with pytest.raises(NoSource):
        game.do(ADA, sanity.sanity)
    game.refuses("Only the GM", ADA, sanity.roll_for_the_rest, horror)
    game.gm(sanity.roll_for_the_rest, horror, dice=PASS)
    assert [who.sanity.now for who in game.table.combatants] == [6, 6, 7]
    game.refuses("Everyone has rolled", BO, sanity.face, horror)


def test_a_bare_test_answers_the_oldest_and_a_named_one_its_match(game):
    for drain in ("1/1", "2/2", "3/3"):
        game.gm(sanity.horror, drain, who="ada")
    assert game.do(ADA, sanity.sanity, "3/3", dice=PASS).one(Drained).loss == 3
    assert game.do(ADA, sanity.sanity, dice=PASS).one(Drained).loss == 1
    assert [horror.drain for horror in game.table.horrors] == ["2/2"]


def test_a_horror_does_not_wait_for_the_departed(game):
    game.gm(sanity.horror, "Ghost")
    game.gm(roster.remove, "Bo")
    game.mad("Ada", 66)
    assert game.table.horrors == []


def test_skipped_rows_are_rerolled(game):
    game.gm(tables.settings, skip_rows="66, 55")
    assert game.gm(madness.madness, "Ada", dice=[6, 6, 5, 5, *FINE]).one(WentMad).row == 42
    every_row = " ".join(str(row) for row in ROWS)
    game.refuses("At least one", GM, tables.settings, skip_rows=every_row)
    game.gm(tables.settings, skip_rows="None")
    assert game.table.settings.skip_rows == []


@pytest.mark.parametrize("seed", range(5))
def test_a_chain_of_screams_ends_even_when_every_madness_is_a_scream(seed):
    game, rng = Game(skip_rows=sorted(set(ROWS) - {63})), random.Random(seed)
    for name in "ABCDE":
        game.join(name, ADA, sanity=0)
    game.mad("A", 63)
    tests = 0
    while game.table.horrors:
        told = game.gm(sanity.roll_for_the_rest, game.table.horrors[0].id, rng=rng)
        tests += len(told.of(Tested))
        assert tests <= 5 * 4
    assert tests == 5 * 4
    game.gm(downtime.pass_time, "scene")
    assert game.mad("A", 63).of(HorrorCalled)


@pytest.mark.parametrize("who", ["ada and bo", "Ada; Bo", "ada, & bo", "Everyone"])
def test_ways_to_name_the_witnesses(game, who):
    call = game.gm(sanity.horror, "Ghost", who=who).one(HorrorCalled).call
    assert [person.name for person in call.waiting] == ["Ada", "Bo"]
    game.gm(sanity.withdraw, call.id)
    assert game.table.horrors == []


def test_a_drain_too_long_to_store_is_refused(game):
    game.refuses("60 characters", GM, sanity.horror, "+".join(["d6"] * 20))


def test_a_penalty_turns_a_pass_into_a_failure_and_sanity_spends_no_luck(game):
    game.gm(conditions.add, "Ada", "Shaken", modifier=-2)
    game.do(ADA, sanity.sanity, "0/3", dice=[3, 3])
    assert (game["Ada"].sanity.now, game["Ada"].luck.now) == (4, 8)


def test_the_button_tests_one_of_a_players_characters_at_a_time(game):
    game.join("Al", ADA)
    horror = game.gm(sanity.horror, "1/1").one(HorrorCalled).call.id
    game.refuses("no test", GM, sanity.face, horror)
    faced = [game.do(ADA, sanity.face, horror, dice=PASS).one(Drained).name for _ in range(2)]
    assert (faced, game["Bo"].sanity.now) == (["Ada", "Al"], 7)


def test_a_bare_test_is_for_whichever_character_was_asked(game):
    game.join("Al", ADA)
    game.gm(sanity.horror, "1/1", who="Al")
    game.gm(luck.luck, who="Al, Ada")
    assert game.do(ADA, sanity.sanity, dice=PASS).one(Drained).name == "Al"
    for _ in range(2):
        game.do(ADA, luck.luck, dice=PASS)
    assert (game["Ada"].luck.now, game["Al"].luck.now) == (7, 7)


def test_a_horror_given_a_name_does_not_say_what_it_really_is(game):
    called = game.gm(sanity.horror, "Ghost", "A pale shape")
    for told in (called, game.do(ADA, sanity.sanity, dice=PASS)):
        assert "A pale shape" in told.text and "Ghost" not in told.text


def test_a_witness_with_and_in_their_name_is_one_witness(game):
    game.join("Ada and Bo", BO)
    call = game.gm(sanity.horror, "Ghost", who="ada and bo").one(HorrorCalled).call
    assert [person.name for person in call.waiting] == ["Ada and Bo"]


def test_a_deadline_closes_the_call_and_keeps_each_result_for_its_player():
    game = Game.party(sanity="private", deadline=60)
    game.gm(sanity.horror, "0/2")
    game.now += 60
    told = game.do(NOBODY, post.tick, dice=[1, 1, 6, 6])
    assert not told.of(StillToRoll) and not game.table.horrors
    assert sorted(game[name].sanity_tests[0].loss for name in ("Ada", "Bo")) == [0, 2]


def test_a_waiting_line_says_which_test_it_is_for():
    game = Game.party()
    game.gm(sanity.horror, "Ghost")
    game.gm(luck.luck, who="everyone", reason="the ceiling")
    assert "Still to roll for Ghost: Bo" in game.do(ADA, sanity.sanity, dice=PASS).text
    assert "Luck (the ceiling). Still to test" in game.do(ADA, luck.luck, dice=PASS).text
