from engine.acts import legal
from engine.acts.kinds import Cast
from engine.events import spells as told_of
from engine.rules import spells
from tests.support.game import ADA


def test_posthumous_vitality_is_cast_on_a_corpse(game):
    game.edit("Ada", skills="Posthumous Vitality 3")
    game.add("Orc", stamina=3)
    game.refuses("needs a corpse", ADA, spells.cast, "Posthumous Vitality", "Orc")
    game.edit("Orc", stamina=0)
    game.edit("Bo", stamina=0)
    game.refuses("needs a corpse", ADA, spells.cast, "Posthumous Vitality", "Bo")
    game.edit("Bo", dead=True)
    (act,) = legal.options(game.table, game["Ada"], Cast)
    assert [who.name for who in legal.targets(game.table, act)] == ["Bo", "Orc"]
    for corpse in ("Bo", "Orc"):
        told = game.do(ADA, spells.cast, "Posthumous Vitality", corpse, dice=[3, 4])
        assert told.one(told_of.Cast).targets == (corpse,) and "CorpseWalks" in told.beats


def test_teleport_takes_someone_else(game):
    game.edit("Ada", skills="Teleport 3")
    assert game.do(ADA, spells.cast, "Teleport", "Bo", dice=[1, 2]).one(told_of.Cast).targets == (
        "Bo",
    )
