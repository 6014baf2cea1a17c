from engine.rules import attack, declare, gear, handling, turns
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
