import pytest

from engine.rules import conditions
from tests.support.game import ADA, BO, Game


@pytest.fixture
def game():
    game = Game.party()
    game.edit("Ada", skills="Helping Hands 2, Sneak 1")
    game.add("Orc")
    return game


def test_a_caster_puts_their_spell_on_a_friend_and_either_ends_it(game):
    for ender in (ADA, BO):
        game.do(ADA, conditions.add, "Bo", "helping  HANDS for 3 rounds", modifier=1)
        assert game["Bo"].modifier == 1
        game.do(ender, conditions.end, "Bo", "Helping Hands")
        assert not game["Bo"].conditions


@pytest.mark.parametrize(
    ("user", "target", "name", "more"),
    [
        (BO, "Ada", "Helping Hands", {}),
        (ADA, "Bo", "Sneak", {}),
        (ADA, "Orc", "Helping Hands", {}),
        (ADA, "Bo", "Helping Hands", {"damage": "d6"}),
        (ADA, "Bo", "Helping Hands", {"loses_turns": True}),
        (ADA, "Bo", "Helping Hands", {"effect": "fire"}),
    ],
)
def test_anything_else_is_the_gms(game, user, target, name, more):
    game.refuses("Only the GM", user, conditions.add, target, name, **more)


def test_a_caster_cannot_end_what_the_gm_put_there(game):
    game.gm(conditions.add, "Bo", "Helping Hands")
    game.refuses("Only the GM", ADA, conditions.end, "Bo", "Helping Hands")
