import pytest

from engine.acts import legal
from engine.acts.kinds import Cast
from engine.errors import AskFirst
from engine.events import spells as told_of
from engine.parsing import names
from engine.rules import acting, spells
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


@pytest.mark.parametrize("spell", ["Jolt", "Sleep", "Befuddle", "Callous Strike", "Explode"])
def test_a_harmful_spell_tapped_at_a_friend_asks_first(game, spell):
    game.edit("Ada", skills=f"{spell} 1")
    act = Cast(1, (game["Bo"].id,), names.tag(spell))
    with pytest.raises(AskFirst, match="Bo is on Ada's side"):
        game.do(ADA, acting.tap, act)
    assert game.do(ADA, acting.tap, act, confirmed=True, dice=[5, 6]).of(told_of.Cast)


def test_a_kind_spell_does_not_ask(game):
    game.edit("Ada", skills="Ironhand 1")
    game.do(ADA, acting.tap, Cast(1, (game["Bo"].id,), names.tag("Ironhand")), dice=[1, 2])
    assert game.conditions("Bo") == ["Ironhand"]
