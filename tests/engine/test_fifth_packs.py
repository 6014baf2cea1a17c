"""The example in docs/5e-packs.md, as a GM would import it."""

import re

import pytest

from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK
from engine.importing import files
from engine.rules import bestiary, library, spells
from engine.state import library as stored
from tests.support.dice import Scripted
from tests.support.game import GM, Game
from tests.support.packs import FIFTH_EXAMPLE as EXAMPLE


def pack(text):
    harvest = files.read(text if isinstance(text, bytes) else text.encode(), BUILT_IN)
    assert (harvest.left_out, harvest.notes) == ([], {})
    return library.take_in(NO_PACK, harvest).library


def test_the_names_of_skills_and_innate_spells_keep_their_spelling():
    (drake,) = pack(EXAMPLE.replace("Faerie Fire", "Mage Armor")).creatures
    assert (drake.sheet.skills, drake.sheet.innate) == ({"Perception": 4}, {"Mage Armor": 1})


@pytest.mark.parametrize("word", ["str", "prone", "frightened", "magic_save", "to_hit"])
def test_case_makes_no_difference(word):
    shouted = re.sub(rf"\b{word}\b", word.upper(), EXAMPLE)
    assert shouted != EXAMPLE and pack(shouted) == pack(EXAMPLE)


def test_an_export_comes_back_the_same():
    assert pack(stored.export(pack(EXAMPLE))) == pack(EXAMPLE)


@pytest.mark.parametrize("written", ["Faerie Fire", "faerie  fire"])
def test_an_innate_spell_runs_out_however_its_name_was_written(written):
    game = Game.party(game="5e")
    game.library = pack(EXAMPLE.replace("Faerie Fire", written))
    game.gm(bestiary.summon, "Kiln Drake", rng=Scripted(seed=1))
    game.gm(spells.cast, "Faerie Fire", "Ada", character="Kiln Drake", dice=[2])
    assert game.conditions("Ada") == ["Faerie Fire"]
    game.refuses(
        "no Faerie Fire left", GM, spells.cast, "Faerie Fire", "Bo", character="Kiln Drake"
    )


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("to_hit: 7,", "tohit: 7,", "`sheet > actions > Bite > tohit`: there is no such key"),
        ("ability: str, ", "", "`sheet > actions > Tail > riders > 1 > save > ability`: Field req"),
        ("[frightened]", "[scared]", "`traits > fifth > immune_to`: Input should be 'blinded'"),
    ],
)
def test_an_error_says_where_it_is(right, wrong, said):
    ((name, why),) = files.read(EXAMPLE.replace(right, wrong).encode(), BUILT_IN).left_out
    assert name == "Kiln Drake" and why.startswith(said)


@pytest.mark.parametrize(
    ("right", "wrong", "note"),
    [
        ("Faerie Fire", "Fairy Fyre", "unknown spell “Fairy Fyre” cannot be cast"),
        ("innate: {Faerie Fire: 1}", "spells: [Zap]", "unknown spell “Zap” cannot be cast"),
        ("[Bite, Tail]", "[bite, Tale]", "Multiattack skips “Tale”, which is none of its actions"),
    ],
)
def test_a_name_that_means_nothing_is_pointed_out(right, wrong, note):
    harvest = files.read(EXAMPLE.replace(right, wrong).encode(), BUILT_IN)
    assert harvest.notes == {note: ["Kiln Drake"]}
