"""Clockwork: one d20 for the encounter, and one turn a round."""

from fractions import Fraction
from itertools import permutations

import pytest

from engine.context import Context
from engine.events.turns import Arrived, RoundEnded
from engine.initiative import cycle, method_of
from engine.rules import encounter, roster, stats, turns
from engine.views.odds import odds
from tests.support.dice import Scripted, exact
from tests.support.game import ADA, BO, GM, Game


def draw(game, *dice):
    return game.gm(turns.draw, dice=dice)


def rest_of_round(game, *dice):
    """Who has each turn until End of Round."""
    taken = []
    while not draw(game, *dice).of(RoundEnded):
        (name,), dice = game.up, ()
        taken.append(name)
    return taken


def lines(game):
    places = method_of(game.table).order(game.table).places
    return [(each.number, *each.names, each.standing) for each in places]


def delay(game, user):
    return game.do(user, turns.delay, game.stamp)


@pytest.fixture
def game():
    """Ada has 15 and the turn, the Imp has 10, and Bo 5."""
    game = Game.party()
    game.add("Imp", stamina=5)
    game.start("clockwork")
    draw(game, 15, 5, 10)
    return game


def test_the_order_is_rolled_once_and_kept(game):
    assert lines(game) == [(1, "Ada", "now"), (2, "Imp", "coming"), (3, "Bo", "coming")]
    assert rest_of_round(game) == ["Imp", "Bo"]
    assert rest_of_round(game) == rest_of_round(game) == ["Ada", "Imp", "Bo"]


@pytest.mark.parametrize(("rules", "order"), [("5e", ["Bo", "Ada"]), ("troika", ["Ada", "Bo"])])
def test_dexterity_counts_only_in_5e(rules, order):
    game = Game.party(game="5e")
    game.gm(stats.set_stats, "Ada", stats.Typed(abilities="dex 8"))
    game.gm(stats.set_stats, "Bo", stats.Typed(abilities="dex 16"))
    game.gm(encounter.start, "clockwork", rules)
    assert rest_of_round(game, 13, 10) == order


def test_a_group_shares_a_roll_and_no_tie_splits_it():
    game = Game.party()
    game.add("Imp", count=2, stamina=5)
    game.start("clockwork")
    assert rest_of_round(game, 12, 3, 12, 1) == ["Imp 1", "Imp 2", "Ada", "Bo"]
    game.gm(roster.add, "Ogre", stamina=5, dice=(12, 2))
    game.add("Imp", stamina=5)
    expected = ["Imp 1", "Imp 2", "Imp 3", "Ogre", "Ada", "Bo"]
    assert rest_of_round(game) == rest_of_round(game) == expected
    assert lines(game)[:2] == [(1, "Imp 1", "Imp 2", "Imp 3", "coming"), (2, "Ogre", "coming")]


def test_a_tie_favours_nobody():
    game = Game.party()
    game.add("Imp", stamina=5)
    game.start("clockwork")

    def order(rng):
        class Tied:
            def randint(self, low, high):
                return 7 if high == 20 else rng.randint(low, high)

        table = game.table.model_copy(deep=True)
        cycle.advance(table, Context(GM, Tied()))
        return tuple(table[place.who].name for place in table.fight.places)

    assert exact(order) == dict.fromkeys(permutations(game.names), Fraction(1, 6))


@pytest.mark.parametrize(
    ("face", "when", "rest", "next_round"),
    [
        (20, "next_round", ["Imp", "Bo"], ["Ogre", "Ada", "Imp", "Bo"]),
        (12, "placed", ["Ogre", "Imp", "Bo"], ["Ada", "Ogre", "Imp", "Bo"]),
        (1, "placed", ["Imp", "Bo", "Ogre"], ["Ada", "Imp", "Bo", "Ogre"]),
    ],
)
def test_a_newcomer_rolls_on_arrival(game, face, when, rest, next_round):
    assert game.gm(roster.add, "Ogre", stamina=5, dice=[face]).one(Arrived).when == when
    assert (rest_of_round(game), rest_of_round(game)) == (rest, next_round)


def test_the_hidden_roll_when_revealed(game):
    before = lines(game)
    game.add("Lurker", stamina=5, hidden=True)
    assert lines(game) == before
    game.gm(roster.reveal, "Lurker", dice=[7])
    assert rest_of_round(game) == ["Imp", "Lurker", "Bo"]


def test_someone_who_gets_up_keeps_their_place(game):
    game.edit("Imp", stamina=0)
    assert rest_of_round(game) == ["Bo"]
    game.edit("Imp", stamina=3)
    assert rest_of_round(game) == ["Ada", "Imp", "Bo"]


def test_a_mob_and_a_companion_each_roll_and_have_one_turn():
    game = Game.party(game="5e")
    game.gm(roster.mob, "Rabble", 12, 3, 2)
    game.gm(roster.companion, "Fang", "Ada", stamina=9)
    game.start("clockwork")
    assert rest_of_round(game, 4, 8, 12, 16) == ["Fang", "Rabble", "Bo", "Ada"]


def test_delay_is_to_the_end_of_this_round_only(game):
    assert "**Ada** delays until the others have acted." in delay(game, ADA).text
    assert lines(game) == [(2, "Imp", "now"), (3, "Bo", "coming"), (1, "Ada", "coming")]
    assert rest_of_round(game) == ["Bo", "Ada"]
    assert game.table.fight.tallies[game["Ada"].id].taken == 1
    assert rest_of_round(game) == ["Ada", "Imp", "Bo"]


def test_nobody_delays_twice_in_a_round(game):
    delay(game, ADA)
    draw(game)
    delay(game, BO)
    assert game.up == ["Ada"] and not cycle.can_delay(game.table)
    assert rest_of_round(game) == ["Bo"]


def test_the_last_has_nobody_to_wait_for(game):
    draw(game)
    draw(game)
    assert game.up == ["Bo"] and not cycle.can_delay(game.table)


def test_an_arrival_does_not_disturb_those_who_delayed(game):
    delay(game, ADA)
    draw(game)
    delay(game, BO)
    assert game.gm(roster.add, "Ogre", stamina=5, dice=[1]).one(Arrived).when == "next_round"
    assert rest_of_round(game) == ["Bo"]


def test_the_odds_are_certain(game):
    def seen(name):
        found = odds(game.table, Context(GM, Scripted()), name, None)
        return found.turns, found.to_come

    assert (seen("Ada"), seen("Bo")) == (({1: 1}, 0), ({1: 1}, 1))
    delay(game, ADA)
    assert seen("Ada") == ({1: 1}, 1)


def test_the_order_outlasts_another_method_but_not_the_encounter(game):
    game.start("bag")
    assert rest_of_round(game) == ["Imp", "Bo"]
    game.add("Ogre", stamina=5)
    game.start("clockwork")
    assert rest_of_round(game, 8) == ["Ada", "Imp", "Ogre", "Bo"]
    game.gm(encounter.end)
    game.start()
    assert rest_of_round(game, 1, 2) == ["Bo", "Ada"]
