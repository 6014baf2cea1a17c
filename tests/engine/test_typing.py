"""Each part of what is typed is obeyed or refused."""

import pytest

from engine.errors import RuleError
from engine.parsing import dice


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
