"""Each part of what is typed is obeyed or refused."""

import pytest

from engine.errors import RuleError
from engine.parsing import dice, items
from engine.rules import health
from tests.support.game import GM


@pytest.mark.parametrize(
    "operator", ["%", "&", "|", "\\", "~", "**", "//", "^", "≥", "·", ":", "mod", "divided by"]
)
@pytest.mark.parametrize("gap", ["", " "])
def test_an_operator_that_we_lack_is_no_comment(operator, gap):
    with pytest.raises(RuleError, match="I am lost"):
        dice.parse_several(f"2d8 {operator}{gap}3")


@pytest.mark.parametrize("comment", ["over the wall", "🔥 2 goblins", "for 50% off"])
def test_a_comment_may_hold_signs(comment):
    assert dice.parse_several(f"2d8 {comment}")[1] == comment


def test_d00_is_a_d100():
    assert dice.parse("d00") == dice.parse("d100")


def test_an_amount_may_have_a_comment():
    game = Game.party()
    assert "a falling rock" in game.gm(health.damage, "Ada", "9 a falling rock").text
    assert "healing word" in game.gm(health.heal, "Ada", "1d4+3 healing word", dice=[2]).text
    assert game["Ada"].stamina.now == 16
    game.refuses("negative", GM, health.heal, "Ada", "-3 healing word")
    game.refuses("I am lost", GM, health.heal, "Ada", "d4 % 3")


@pytest.mark.parametrize(
    "count",
    ["*3", " * 3", " x 3", "×3", ": 3", " = 3", " - 3", " 3x", " [3]", " (3x)", " (*3)", " qty 3",
     " (qty: 3)", "s 3"],
)  # fmt: skip
def test_a_count_after_a_name(count):
    (entry,) = items.items(f"candle{count}")
    assert entry.name in ("candle", "candles") and entry.count == 3


@pytest.mark.parametrize("name", ["key 2", "sword +1", "sword -1", "compass 2"])
def test_a_number_that_is_part_of_a_name(name):
    (entry,) = items.items(name)
    assert (entry.name, entry.copies) == (name, 1)
