import random
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d4, d6, d20

from engine.errors import RuleError
from engine.parsing import dice
from engine.rules import rolls
from engine.views import spreads
from tests.support.dice import Scripted, exact
from tests.support.game import ADA


@pytest.mark.parametrize(
    ("typed", "read", "faces", "total"),
    [
        ("d666", "d666", [1, 5, 3], 153),
        ("d20+5 adv", "2d20kh1+5", [4, 17], 22),
        ("d20 + d4, with Disadvantage", "2d20kl1+d4", [4, 17, 2], 6),
        ("3d6 [fire] + 1d4 [piercing]", "3d6 fire + d4 piercing", [1, 2, 3, 4], 10),
        ("3d6 e6", "3d6eo6", [6, 6, 1, 2], 15),
        ("2d6 ie5", "2d6e>=5", [5, 6, 1, 2], 14),
        ("2d6e6", "2d6!", [6, 6, 1, 2], 15),
        ("d6!", "d6!", [6] * 11, 66),
        ("4d6 r2", "4d6ro<=2", [2, 1, 3, 4, 5], 13),
        ("2d6ro<3", "2d6ro<=2", [1, 2, 6], 8),
        ("d6r1", "d6rr1", [1, 1], 2),
        ("2d6mi3ma5", "2d6mi3ma5", [1, 6], 8),
        ("12 (2d6 + 5) slashing damage", "2d6+5 slashing", [1, 2], 8),
        ("Hit: 7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage.", None, [1, 2], 6),
        ("1d6 + -1", "d6-1", [3], 2),
        ("4d6d1", "4d6dl1", [3, 1, 5, 6], 14),
        ("4d6 d1", "4d6dl1", [3, 1, 5, 6], 14),
        ("4d6ph1", "4d6dh1", [3, 1, 5, 6], 9),
        ("3d6/2", "3d6/2", [1, 1, 5], 3),
        ("(d6+1)*2", "(d6+1)×2", [3], 8),
        ("3d6 x 10", "3d6×10", [1, 2, 3], 60),
        ("2+d4÷2×3", "2+d4/2×3", [3], 5),
        ("!r 1d20", "d20", [9], 9),
    ],
)
def test_notation(typed, read, faces, total):
    rng = Scripted(*faces)
    roll = dice.roll(typed, rng)
    assert (roll.total, list(rng.faces)) == (total, []) and read in (None, str(roll.dice))


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("6d10 t7", "t7"),
        ("d20 attack +5", "+5"),
        ("d20 stealth with advantage", "advantage"),
        ("2d6 adv", "adv"),
        ("d20 then 2d6", "2d6"),
        ("3d6>4", ">4"),
        ("3d6!!", "!!"),
        ("4d6kh3ro1", "ro1"),
        ("d6r<7", "r<7"),
        ("d6ro7", "7"),
        ("d6/0", "/0"),
        ("2(d6+1)", "(d6+1)"),
        ("2d6 [+3]", "+3]"),
        ("d6²", "²"),
    ],
)
def test_a_refusal_quotes_the_input_and_the_part_and_an_example(typed, lost):
    with pytest.raises(RuleError) as refusal:
        dice.parse_several(typed)
    assert all(part in str(refusal.value) for part in (f"“{typed}”", f"at “{lost}”", "Try `2d6"))


@pytest.mark.parametrize("typed", ["2 (d6+1)", "9999*9999*9999", "(" * 9 + "1" + ")" * 9, "21x d6"])
def test_what_is_ambiguous_or_too_large_is_refused(typed):
    with pytest.raises(RuleError):
        dice.parse_several(typed)


@pytest.mark.parametrize(
    "comment",
    [
        "dex save",
        "(stealth)",
        "*gulp*",
        "vs AC 15",
        "fire bolt",
        "at goblin-2",
        "dispel",
        "and run",
        "e pluribus",
    ],
)
def test_a_comment_is_welcome(comment):
    assert dice.parse_with_comment(f"d20+6 {comment}") == (dice.parse("d20+6"), comment)
    assert dice.parse_with_comment(f"2d6 {comment}")[1] == comment


def test_a_hash_sets_any_comment_apart():
    assert dice.parse_with_comment("d20 # +2 next time, adv")[1] == "+2 next time, adv"


@pytest.mark.parametrize("typed", ["2x 2d6", "2#2d6", "2 2d6", "2d6; 2d6"])
def test_repeats(game, typed):
    told = game.do(ADA, rolls.roll, f"{typed} stats", dice=[1, 2, 3, 4])
    assert told.text.splitlines()[-2:] == [
        "🎲 2d6: [1, 2] = **3** · stats",
        "🎲 2d6: [3, 4] = **7**",
    ]


def test_the_card_shows_every_die(game):
    told = game.do(ADA, rolls.roll, "(2d6ro1!+1)*2", dice=[1, 6, 2, 3])
    assert "([~~1~~, 6!, 2, 3] + 1) × 2 = **24**" in told.text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2d6kh1", d6.highest(2, 1)),
        ("3d4dl1", d4.highest(3, 2)),
        ("3d4dh1", d4.lowest(3, 2)),
        ("d20-1 dis", d20.lowest(2, 1) - 1),
        ("2d4ro1", 2 @ d4.reroll([1], depth=1)),
        ("2d4rr<3", 2 @ d4.reroll([1, 2], depth="inf")),
        ("d4!", d4.explode(depth=10)),
        ("2d4 e3", 2 @ d4.explode([3, 4], depth=1)),
        ("d4ro1eo4", d4.reroll([1], depth=1).explode(depth=1)),
        ("2d6mi2ma5", 2 @ d6.clip(2, 5)),
        ("(d6-d4)/2*d4", (d6 - d4) // 2 * d4),
        ("d66", 10 * d6 + d6),
    ],
)
def test_rolling_and_odds_agree_with_icepool(typed, expected: icepool.Die):
    chances = {total: Fraction(n, expected.denominator()) for total, n in expected.items()}
    ways = spreads.ways(parsed := dice.parse(typed))
    assert exact(lambda rng: parsed.roll(rng).total) == chances
    assert {total: Fraction(n, ways.total()) for total, n in ways.items()} == chances


@pytest.mark.parametrize("typed", ["3d6!kh2", "4d6!", "d60*d60*d60"])
def test_odds_refuse_what_they_cannot_work_out(typed):
    with pytest.raises(RuleError, match="exactly"):
        spreads.ways(dice.parse(typed))


OPERATORS = "kh2 kl1 d1 dh1 ro1 ro<3 rr>4 r2 ! e5 mi2 ma4 +1 -d4 *2 /2 [acid] adv t4 >3 cs6 s!"
OPERATOR = st.builds(str.__add__, st.sampled_from(["", " "]), st.sampled_from(OPERATORS.split()))
EXPRESSION = st.recursive(
    st.sampled_from(["4d6", "d20", "3d8", "2d66", "7"]),
    lambda inner: st.builds(str.__add__, inner, OPERATOR) | st.builds("({})".format, inner),
    max_leaves=6,
)


def reading(typed):
    try:
        return dice.parse_with_comment(typed)
    except RuleError:
        return None


@given(EXPRESSION)
def test_printed_and_read_again_it_rolls_the_same(typed):
    if found := reading(typed):
        again = dice.parse(str(found[0]))
        assert again.roll(random.Random(1)) == found[0].roll(random.Random(1))


@given(EXPRESSION, OPERATOR.filter(lambda typed: typed != " s!"))
def test_one_more_operator_is_obeyed_or_refused(typed, operator):
    before, after = reading(typed), reading(typed + operator)
    if before and after and not before[1]:
        assert not after[1]
        assert after[0] != before[0] or any(t.rerolls or t.explodes for t in before[0].leaves())
