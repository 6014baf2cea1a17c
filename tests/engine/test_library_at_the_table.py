import pytest

from engine.rules import characters, library
from engine.state import library as stored
from tests.support.game import ADA, Game


@pytest.mark.parametrize(("encumbrance", "slots"), [("troika", 14), ("slots", 12)])
def test_a_saved_character_keeps_initiative_and_slots(encumbrance, slots):
    game, kept = Game.party(encumbrance="troika"), []
    game.edit("Ada", initiative=3, slots=14)
    game.do(ADA, lambda table, ctx: kept.append(library.save(table, ctx, "Ada").library))
    (saved,) = stored.load(stored.dump(kept[0])).characters
    other = Game(encumbrance=encumbrance)
    other.do(ADA, characters.join, "Ada", saved=saved)
    assert (other["Ada"].initiative, other["Ada"].slots) == (3, slots)
