import pytest

from engine.errors import RuleError
from engine.parsing import drains, durations
from engine.rules import conditions
from tests.support.dice import Scripted
from tests.support.game import END


@pytest.mark.parametrize(
    ("typed", "until", "amount"),
    [
        ("three rounds", "rounds", 3),
        ("twenty-four hours", "seconds", 86400),
        ("1h 30min", "seconds", 5400),
        ("1h30m", "seconds", 5400),
        ("half an hour", "seconds", 1800),
        ("a day and an hour", "seconds", 90000),
        ("for the next 2 turns", "turns", 2),
        ("(d6+1)*10 minutes", "seconds", 3000),
        ("until the end of the round", "rounds", 1),
        ("until the start of the next round", "rounds", 1),
        ("until next round", "rounds", 1),
        ("until the end of the next round", "rounds", 2),
        ("until the end of combat", "scene", 0),
        ("the rest of the scene", "scene", 0),
        ("until the start of the next session", "session", 0),
        ("until a long rest", "rest", 0),
    ],
)
def test_a_duration(typed, until, amount):
    read = durations.read(typed, Scripted(4))
    assert (read.until, read.amount) == (until, amount)


@pytest.mark.parametrize(
    "typed",
    ["until the end of the day", "until the end of the next scene", "3/2 hours", "2 rounds or so"],
)
def test_what_cannot_be_counted_is_quoted(typed):
    with pytest.raises(RuleError, match=f"“{typed}”.*`3 rounds`"):
        durations.read(typed, Scripted())


@pytest.mark.parametrize(
    ("typed", "draws"),
    [
        ("this turn", 1),
        ("until the start of your next turn", 2),
        ("until the end of your turn", 3),
        ("until the end of your next turn", 3),
        ("this round", 3),
        ("until the end of the next round", 4),
    ],
)
def test_each_ends_when_it_says(fight, typed, draws):
    fight.draw("Bo")
    fight.gm(conditions.add, "Ada", "Hex", typed)
    for holder in ["Bo", "Ada", END, END][:draws]:
        assert fight.conditions("Ada") == ["Hex"]
        fight.draw(holder)
    assert not fight.conditions("Ada")


def test_your_turn_is_the_one_under_way(fight):
    fight.draw("Ada")
    fight.gm(conditions.add, "Ada", "Hex", "until the end of your turn")
    fight.draw("Bo")
    assert not fight.conditions("Ada")


def test_a_stun_until_the_turn_starts_leaves_that_turn(fight):
    fight.gm(conditions.add, "Ada", "Stun", "until the start of her next turn", loses_turns=True)
    fight.draw("Ada")
    assert fight.up == ["Ada"]


@pytest.mark.parametrize(
    ("typed", "drain", "source"),
    [
        ("SAN 1/1D8", "1/d8", None),
        ("1/1D8 SAN", "1/d8", None),
        ("Sanity Loss: 0/1D6 Sanity points to see a ghoul.", "0/d6", "A ghoul"),
        ("SAN roll (1D3/1D10)", "d3/d10", None),
        ("Deep One (0/1d6)", "0/d6", "Deep One"),
        ("(d6/2)/2d6", "(d6/2)/2d6", None),
    ],
)
def test_a_drain_with_its_labels(typed, drain, source):
    read = drains.parse(typed)
    assert (str(read), read.source) == (drain, source)


def test_a_second_drain_is_not_dropped():
    with pytest.raises(RuleError, match="“0/1d6 or 1/1d10”"):
        drains.parse("0/1d6 or 1/1d10")
