"""Rolling on a random table."""

import pytest

from engine.content.builtin import BUILT_IN
from engine.content.pack import NO_PACK
from engine.importing import files
from engine.parsing import mentions
from engine.rules import library, random_tables
from tests.support.dice import Scripted


def rolled(game, text, *dice, rng=None):
    game.library = library.take_in(NO_PACK, files.read(text.encode(), BUILT_IN, "A.md")).library
    told = game.gm(random_tables.roll, "A", dice=dice, rng=rng)
    return told.text.replace("\\", "").splitlines()[1:]


@pytest.mark.parametrize(
    ("row", "dice", "result"),
    [
        ("1d6+6 shriekers", [3], "9 shriekers"),
        ("D6×1,000 gp and 2d4sp", [2, 1, 4], "2000 gp and 5sp"),
        ("d4 + 1 days, d6-1 hours", [4, 1], "5 days, 0 hours"),
        ("R2d2 and 500d6", [], "R2d2 and 500d6"),
    ],
)
def test_dice_in_a_result_are_rolled(game, row, dice, result):
    assert rolled(game, f"1. {row}\n2. x", 1, *dice)[0] == result


@pytest.mark.parametrize("link", ["gem STONES", "gem-stones", "Loot#Gem stones", "Loot#^shiny|a"])
def test_a_link_is_rolled_in_turn(game, link):
    text = f"# A\n1. Bag of [[{link}]]\n2. x\n# Gem stones\n1. x\n2. d4 opals\n\n^shiny"
    assert rolled(game, text, 1, 2, 3) == ["Bag of 3 opals", "d2 = 1 · d4 = 3"]


def test_a_missing_table_a_gap_and_an_overlap(game):
    text = "d4 A\n1. [[Gems]]\n3-4. Rain\n4. Wind"
    assert rolled(game, text, 1) == ["Gems", "d4 = 1", "Not in the library: Gems."]
    assert rolled(game, text, 2)[0] == "Nothing: the table has no row for 2."
    assert rolled(game, text, 4)[0] == "Rain; Wind"


def test_a_table_that_names_itself_stops_five_deep(game):
    result, _, stopped = rolled(game, "1. x [[A]]\n2. y", *[1] * 5)
    assert result == "x x x x x A" and "5 tables deep" in stopped


def test_breadth_and_dice_are_bounded_too(game):
    wide = "1. " + "[[A]] " * 100 + "\n2. y"
    assert rolled(game, wide, 1, *[2] * 19)[0].split() == ["y"] * 19 + ["A"] * 81
    many = "1. " + "d6, " * 50 + "\n2. y"
    assert rolled(game, many, *[1] * 41)[0].count("d6") == 10
    worst = "1-2. " + "[[A]] 100d6 " * 80 + "\n2. y"
    assert len(rolled(game, worst, rng=Scripted(seed=1))[0]) <= 1500


KNOWN = ["Goblin", "Wolf", "Dire Wolf", "Troll", "Guard", "Shadow", "Lizard-Man", "Harpy"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("4 hungry wolves and a troll", ["4 Wolf", "1 Troll"]),
        ("Two dire wolves, 3 harpies", ["2 Dire Wolf", "3 Harpy"]),
        ("Goblins (5), troll ×2", ["5 Goblin", "2 Troll"]),
        ("Troll under a bridge", ["1 Troll"]),
        ("2 goblins chase 3 goblins", ["5 Goblin"]),
        ("3 lizard-men", ["3 Lizard-Man"]),
        ("12 wolves (mob), 2 hidden trolls", ["12 Wolf (mob)", "2 Troll (hidden)"]),
        ("Shadows lengthen as the guard changes", []),
        ("3 dead goblins, 0 trolls, 900 wolves", []),
        ("20 gp in a troll's purse", []),
        ("A goblin market, wolf tracks and 3 harpy eggs", []),
        ("2 wolves track a goblin archer to a troll bridge", ["2 Wolf", "1 Goblin"]),
    ],
)
def test_the_monsters_that_a_result_names(text, found):
    assert [str(each) for each in mentions.monsters_in(text, KNOWN)] == found
