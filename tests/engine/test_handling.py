import pytest

from engine.context import Context
from engine.events.gear import ItemsMoved
from engine.rules import attack, conditions, declare, gear, handling, turns
from engine.views.panels import panel_of
from tests.support.game import ADA, BO


def test_making_something_fast_in_a_fight_takes_the_action(game):
    game.do(ADA, gear.add, "sword, knife")
    game.start("inventory")
    game.do(ADA, gear.fast, "knife")  # free until the first declaration
    game.do(ADA, declare.declare, "Attack")
    game.do(BO, declare.declare, "Wait")
    game.gm(turns.draw)
    game.refuses("must wait for a turn", ADA, gear.fast, "sword")
    game.gm(turns.draw)
    assert game.up == ["Ada"]
    game.do(ADA, gear.fast, "sword")
    game.do(ADA, handling.equip, "sword")
    game.refuses("spent this turn's action", ADA, attack.attack, "Bo")
    game.do(ADA, gear.fast, "knife", remove=True)


@pytest.mark.parametrize("state", ["asleep", "dying"])
@pytest.mark.parametrize(
    ("move", "args"),
    [
        (gear.drop, ["rope"]),
        (gear.take, ["lamp"]),
        (gear.give, ["rope", "Bo"]),
        (gear.discard, ["rope"]),
        (gear.fast, ["rope"]),
        (gear.order, ["rope"]),
    ],
)
def test_the_senseless_handle_nothing(game, state, move, args):
    game.do(ADA, gear.add, "rope, lamp")
    game.do(ADA, gear.drop, "lamp")
    if state == "dying":
        game.edit("Ada", stamina=0)
    else:
        game.gm(conditions.add, "Ada", "Dozing", loses_turns=True)
    game.refuses("in no state", ADA, move, *args)
    assert not panel_of(game.table, Context(ADA, None), "Ada").handles_items
    assert game.gm(move, *args, character="Ada").of(ItemsMoved)
