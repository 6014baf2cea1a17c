from fractions import Fraction

import pytest

from engine.rules import attack, conditions, encounter, roster, turns
from engine.views.turns import moment
from tests.support.dice import exact
from tests.support.game import ADA, END, Game


def test_the_list_is_shown_and_crossed_off(game):
    game.add("Imp", initiative=1)
    game.start("list")
    game.gm(turns.draw, dice=[3])
    assert game.gm(turns.draw, dice=[5]).text.endswith(
        "`1` End of Round\n`2` Ada\n`3` ~~Ada~~\n`4` Bo\n`5` Bo\n`6` **Imp** ◀"
    )


def test_divining_counts_down_with_ties_together(game):
    game.add("Ogre", initiative=4)
    game.add("Imp")
    game.start("divining")
    assert "Ogre's turn" in game.draw(5, 5, 12, 1).text
    told = game.gm(turns.draw)
    assert "Ada and Bo's turn" in told.text
    assert told.text.endswith("`12` ~~Ogre~~\n`5` **Ada and Bo** ◀\n`1` Imp (no action)")
    assert "End of round 1" in game.gm(turns.draw).text


def test_the_pool_gives_a_turn_for_each_die(game):
    game.start("pool")
    game.draw(5, 5, 5, 1)
    order = [game.up]
    for _ in range(2):
        game.gm(turns.draw)
        order.append(game.up)
    assert order == [["Ada", "Bo"], ["Ada"], []]


def test_a_newcomer_who_rolls_above_the_count_acts_next_and_a_one_waits(game):
    game.start("divining")
    game.draw(4, 2)
    assert "can act this round" in game.add("Ogre", dice=[6]).text
    assert "from the next round" in game.add("Imp", dice=[1]).text
    game.gm(turns.draw)
    assert game.up == ["Ogre"]


def test_a_new_method_waits_for_the_next_round_and_is_remembered(fight):
    fight.draw("Ada")
    assert "From the next round (round 2)" in fight.start("pool").text
    fight.draw("Bo")
    assert "Dice pool" in fight.draw(END).text
    fight.draw(2, 2, 2, 2, 6, 2)
    assert fight.up == ["Goblin"]
    fight.gm(encounter.end)
    fight.start()
    assert fight.table.fight.method == "pool"


def test_in_a_tie_an_attack_says_who_has_still_to_act(game):
    game.start("divining")
    assert "draw when all have acted" in game.draw(5, 5).text
    told = game.do(ADA, attack.attack, "Bo", dice=[3] * 4)
    assert "Still to act on this turn: Bo." in told.text


def test_before_the_first_draw_the_next_round_is_this_one(fight):
    told = fight.start("inventory")
    assert "(round 1)" in told.text and "Goblin to declare" in told.text


@pytest.mark.parametrize(
    ("method", "initiative", "sides"),
    [
        ("divining", 1, 4),
        ("divining", 2, 6),
        ("divining", 3, 8),
        ("divining", 4, 12),
        ("pool", 1, 6),
    ],
)
def test_every_face_but_the_one_gives_a_turn(method, initiative, sides):
    game = Game()
    game.add("Imp", initiative=initiative)
    game.start(method)
    before = game.table

    def acts(rng):
        game.table = before
        game.gm(turns.draw, rng=rng)
        return game.up == ["Imp"]

    assert exact(acts)[False] == Fraction(1, sides)


def test_a_pool_expects_five_turns_from_six_dice(game):
    game.edit("Ada", initiative=6)
    game.start("pool")
    game.draw(*[1] * 8)
    assert game.table.fight.tallies[game["Ada"].id].expected == 5


def test_without_tokens_nobody_can_delay(game):
    game.start("divining")
    game.draw(5, 3)
    assert not moment(game.table).can_delay


def test_the_others_keep_their_dice_when_someone_leaves(fight):
    fight.start("divining")
    fight.draw(6, 3, 4)
    fight.gm(roster.remove, "Goblin")
    fight.gm(turns.draw)
    assert fight.up == ["Bo"]


def test_one_players_waiting_test_does_not_hold_up_another_in_a_tie(fight):
    fight.mad("Bo", 15)
    fight.start("divining")
    fight.draw(5, 5, 2)
    fight.do(ADA, attack.attack, "Goblin", dice=[3] * 4)


def test_a_stun_takes_effect_on_the_turn_in_which_it_lands(fight):
    fight.start("divining")
    fight.draw(5, 3, 2)
    fight.gm(conditions.add, "Ada", "Stunned", "1 turn", loses_turns=True)
    fight.refuses("losing turns", ADA, attack.attack, "Goblin")
