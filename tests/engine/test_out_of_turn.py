import pytest

from engine.acts import legal
from engine.acts.kinds import Cast
from engine.parsing import names
from engine.rules import acting, attack, declare, skill, spells, turns
from tests.support.game import ADA, BO, STRANGER

LIGHT = Cast(1, using=names.tag("Light"))


def cast(game):
    return game.do(ADA, spells.cast, "Light", dice=[1, 2]).text


def test_a_typed_action_says_when_it_is_out_of_turn(fight):
    fight.edit("Ada", skills="Light 2")
    fight.draw("Bo")
    fight.refuses("not Ada's turn", ADA, acting.tap, LIGHT)
    assert "out of turn" in cast(fight)
    assert "out of turn" in fight.do(ADA, attack.attack, "Goblin", dice=[1, 2, 2, 1]).text
    fight.draw("Ada")
    assert "out of turn" not in cast(fight)
    assert "out of turn" in cast(fight)


def test_nothing_is_out_of_turn_outside_an_encounter(game):
    game.edit("Ada", skills="Light 2")
    assert "out of turn" not in cast(game)


@pytest.mark.parametrize("magic", [False, True])
def test_a_tapped_cast_follows_the_declaration(game, magic):
    game.edit("Ada", skills="Light 2")
    game.start("inventory")
    game.do(BO, declare.declare, "Wait")
    game.do(ADA, declare.declare, "Something", magic)
    while game.up != ["Ada"]:
        game.gm(turns.draw)
    assert legal.offered(game.table, game["Ada"], Cast) == magic
    if not magic:
        game.refuses("declared no magic", ADA, acting.tap, LIGHT)
    assert ("out of turn" in cast(game)) != magic


def test_healing_takes_the_turn(fight):
    fight.edit("Bo", stamina=0)
    fight.draw("Ada")
    fight.do(ADA, skill.tend, 2, dice=[6, 5])
    fight.refuses("has acted", ADA, skill.tend, 2)
    fight.draw("Ada")
    fight.do(ADA, skill.tend, 2, dice=[1, 2])
    assert fight["Bo"].stamina.now == 1


def test_outside_an_encounter_each_helper_has_one_try(game):
    game.join("Cy", STRANGER)
    game.edit("Bo", stamina=0)
    game.do(ADA, skill.tend, 2, dice=[6, 5])
    game.refuses("all they can", ADA, skill.tend, 2)
    game.refuses("all they can", ADA, skill.skill, "Healing", target="Bo")
    game.do(STRANGER, skill.tend, 2, dice=[1, 2])
    game.edit("Bo", stamina=0)
    game.do(ADA, skill.tend, 2, dice=[1, 2])
    assert game["Bo"].stamina.now == 1
