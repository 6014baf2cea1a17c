import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import RuleError
from engine.mechanics import madness
from engine.parsing import dice, drains, durations, items, lists, names
from tests.support.dice import Scripted, exact

DAY = durations.DAY


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        (" 2 D6 + 1 ", [3, 4], 8),
        ("2d6\u00a0−\u00a01", [3, 4], 6),
        ("2d6–1", [3, 4], 6),
        ("２ｄ６＋１", [3, 4], 8),
        ("\ufeffd3\r\n", [2], 2),
        ("d66", [2, 5], 25),
        ("2d66", [1, 1, 6, 6], 77),
        ("2d20kh1", [4, 17], 17),
        ("4d6kl3", [6, 1, 2, 3], 6),
        ("d%", [100], 100),
        ("d8-d4", [1, 4], -3),
        ("7", [], 7),
    ],
)
def test_dice(text, faces, total):
    assert dice.roll(text, Scripted(*faces)).total == total


def test_d66_is_two_digits_from_1_to_6():
    outcomes = exact(lambda rng: dice.roll("d66", rng).total)
    assert set(outcomes) == {10 * a + b for a in range(1, 7) for b in range(1, 7)}
    assert len(set(outcomes.values())) == 1


@pytest.mark.parametrize(
    ("text", "expression", "comment"),
    [
        ("2d6+1 Sneak Attack!", "2d6+1", "Sneak Attack!"),
        ("d20 # kick the door", "d20", "kick the door"),
        ("d20 kick the door", "d20", "kick the door"),
        ("d20+5 dagger", "d20+5", "dagger"),
        ("2d6 - Ça va", "2d6", "- Ça va"),
        ("2d6.", "2d6", ""),
    ],
)
def test_a_comment_is_kept_as_typed(text, expression, comment):
    parsed, said = dice.parse_with_comment(text)
    assert (str(parsed), said) == (expression, comment)


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("500d100", "from 1 to 100"),
        ("60d6+60d6", "100 dice at most"),
        ("d1001", "1,000"),
        ("d0", "from 1 to"),
        ("2d6kh3", "dice kept"),
        ("9" * 301, "300 characters"),
        *[(bad, "Try `2d6") for bad in ("", "d", "2d6+", "1/d6", "1.5", "d6 d8")],
    ],
)
def test_bad_dice(text, because):
    with pytest.raises(RuleError, match=because):
        dice.parse_with_comment(text)


@pytest.mark.parametrize(
    ("text", "drain", "source"),
    [
        ("dead BODY", "0/1", "Dead body"),
        ("butch", "0/d3", "Butchered body"),
        ("Ghost (1/d3+1)", "1/d3+1", "Ghost"),
        ("body", "1/d6", "Body horror"),
        ("Catroika", "6/6d6", "Cutroika"),
        ("d3", "0/d3", None),
        ("1 ⁄ D3 + 1", "1/d3+1", None),
        ("1／d6", "1/d6", None),
        ("½", "1/2", None),
    ],
)
def test_drains(text, drain, source):
    parsed = drains.parse(text)
    assert (str(parsed), parsed.source) == (drain, source)


@pytest.mark.parametrize("text", ["vampire", "1/", "/d6", "1/2/3", "-1/d6", "1/dx"])
def test_a_bad_drain_shows_a_good_one(text):
    with pytest.raises(RuleError, match="`1/d6`"):
        drains.parse(text)


@pytest.mark.parametrize(
    ("text", "until", "amount"),
    [
        ("3 rounds", "rounds", 3),
        ("3r", "rounds", 3),
        ("1 Round.", "rounds", 1),
        ("next turn", "turns", 1),
        ("until the end of their next turn", "turns", 1),
        ("an hour", "seconds", 3600),
        ("10 mins", "seconds", 600),
        ("1 day, 2 hours and 3 min", "seconds", DAY + 7380),
        ("2d", "seconds", 2 * DAY),
        ("d6 days", "seconds", 4 * DAY),
        ("120 months", "seconds", 3600 * DAY),
        ("the Scene", "scene", 0),
        ("next session", "session", 0),
        ("permanent", "permanent", 0),
    ],
)
def test_durations(text, until, amount):
    read = durations.read(text, Scripted(4))
    assert (read.until, read.amount) == (until, amount)


@pytest.mark.parametrize(
    ("text", "because"),
    [
        ("5m", "minutes or months"),
        ("121 months", "120 months"),
        *[(bad, "`3 rounds`") for bad in ("3", "soon", "0 rounds", "-2 days", "1.5 hours")],
    ],
)
def test_bad_durations(text, because):
    with pytest.raises(RuleError, match=because):
        durations.read(text, Scripted())


@pytest.mark.parametrize(
    "text",
    [
        "sword, plate armour (4), torch x3",
        "sword;plate armour(4);torch X 3;",
        "\ufeff- sword\r\n- plate armour (4 slots)\r\n\r\n- 3x torch\r\n",
        "• sword，plate  armour（4）、torch×3",
        "1. sword\n2. plate armour (4)\n3. torch x3",
    ],
)
def test_item_lists(text):
    read = [(entry.name, entry.slots, entry.copies) for entry in items.items(text)]
    assert read == [("sword", None, 1), ("plate armour", 4, 1), ("torch", None, 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("log (2) x3", ("log", 2, 3)),
        ("log x3 (2)", ("log", 2, 3)),
        ("ring (0)", ("ring", 0, 1)),
        ("rope (50 ft, hemp)", ("rope (50 ft, hemp)", None, 1)),
        ("1,000 coins", ("1,000 coins", None, 1)),
        ("box 3", ("box 3", None, 1)),
    ],
)
def test_one_item(text, expected):
    (entry,) = items.items(text)
    assert (entry.name, entry.slots, entry.copies) == expected


@pytest.mark.parametrize(
    "bad", ["torch x0", "mail (-1)", "mail (1.5)", "(4)", "x3", "a x101", "mail (4"]
)
def test_a_bad_entry_is_named(bad):
    with pytest.raises(RuleError) as refusal:
        items.items(f"sword, {bad}")
    assert f"“{bad}”" in str(refusal.value)


def test_skills_take_the_rank_on_either_side():
    assert lists.skills("2 Sword Fighting; Climb: 1") == {"Sword Fighting": 2, "Climb": 1}


def test_rows_by_number_or_name():
    assert madness.read_rows("64 55, panic; 66 Scared to death") == [13, 55, 64, 66]
    with pytest.raises(RuleError, match="such as `13`"):
        madness.read_row("17")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dan", "Dan"),
        ("dani", "Daniel"),
        ("o 'brien", "O'Brien"),
        (" ZOE ", "Zoë"),
        ("o’b", "O'Brien"),
        ("ИВ", "Иван"),
        ("🐉", "🐉 Wyrm"),
    ],
)
def test_an_exact_name_wins_then_a_unique_prefix(typed, meant):
    assert names.match(typed, ["Daniel", "Dan", "Zoë", "O'Brien", "Иван", "🐉 Wyrm"]) == meant


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(RuleError, match="Daniel or Dan"):
        names.match("da", ["Daniel", "Dan"])


@given(st.text(max_size=40) | st.text("0123456789dkhlx+-/(),. %rnm٣²", max_size=12))
def test_any_text_is_read_or_refused(text):
    readers = (dice.parse, drains.parse, items.items, lists.skills, madness.read_rows, names.clean)
    for read in (*readers, lambda typed: durations.read(typed, random.Random(1))):
        try:
            assert read(text) is not None
        except RuleError as refusal:
            assert str(refusal)
