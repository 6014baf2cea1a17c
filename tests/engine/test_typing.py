"""Each part of what is typed is obeyed or refused."""

import pytest

from engine.content.pack import pack_of
from engine.content.templates import Template
from engine.context import Context
from engine.errors import RuleError
from engine.parsing import dice, items
from engine.rules import conditions, health, library, luck, spells
from tests.support.dice import Scripted
from tests.support.game import ADA, BO, GM, Game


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


def prepared(typed, *kept):
    ctx = Context(GM, Scripted(), library=pack_of(("creatures", each) for each in kept))
    return library.prepare(Game().table, ctx, "Ambush", typed).added[0][1].monsters


def test_a_known_name_wins_over_a_separator():
    kept = Template("Gnome, Deep"), Template("Salt and Pepper")
    typed = "2 gnome,deep, goblin and 3 Salt and Pepper"
    assert prepared(typed, *kept) == ("2 Gnome, Deep", "1 Goblin", "3 Salt and Pepper")
    game = Game.party()
    game.add("Gnome, Deep", count=2, stamina=9)
    game.gm(health.damage, "Ada, gnome, deep 2", "1")
    assert [who.stamina.now for who in game.table.combatants] == [19, 20, 9, 8]


def test_a_prepared_encounter_is_for_one_game():
    kept = Template("Snark"), Template("Boojum", game="5e")
    with pytest.raises(RuleError, match="Troika! has no Boojum and 5e has no Snark"):
        prepared("Snark, Boojum", *kept)
    with pytest.raises(RuleError, match="no monster called “Jubjub”"):
        prepared("Boojum, Jubjub", *kept)
    assert prepared("Boojum, Goblin", *kept) == ("1 Boojum", "1 Goblin")


def hurt_by(game, typed):
    game.gm(health.damage, typed, "1")
    return [who.name for who in game.table.combatants if who.stamina.now < who.stamina.max]


@pytest.mark.parametrize(
    ("kind", "hurt"), [("enemy", ["Wolf", "Wolf 1", "Wolf 2"]), ("henchman", ["Wolf 1", "Wolf 2"])]
)
def test_a_plural_is_the_whole_group_on_one_side(kind, hurt):
    game = Game.party()
    game.add("Cub", stamina=9)
    game.add("Wolf", count=2, stamina=9)
    cub = game["Cub"]
    cub.name, cub.group, cub.kind = "Wolf", None, kind
    assert sorted(hurt_by(game, "wolves")) == hurt


def test_a_group_on_both_sides_must_be_listed():
    game = Game.party()
    game.add("Wolf", count=3, stamina=9)
    game["Wolf 1"].kind = "henchman"
    game.refuses("both sides", GM, health.damage, "wolves", "1")


@pytest.mark.parametrize("move", [conditions.add, conditions.add_as_typed])
@pytest.mark.parametrize(
    "typed",
    ["Poisoned 1 minute", "Poisoned for a minute", "Poisoned (1 min)", "Poisoned: 60 seconds"],
)
def test_a_duration_after_a_conditions_name(move, typed):
    game = Game.party()
    game.gm(move, "Ada", typed)
    (poison,) = game["Ada"].conditions
    assert (poison.name, poison.until, poison.left) == ("Poisoned", "seconds", 60)


def test_a_condition_typed_without_commas():
    game = Game.party()
    game.gm(conditions.add_as_typed, "Ada", "Burning 3 rounds d6 -2")
    game.gm(conditions.add_as_typed, "Ada", "Exhaustion 2")
    fire, tired = game["Ada"].conditions
    assert (fire.name, fire.left, fire.damage, fire.modifier) == ("Burning", 3, "d6", -2)
    assert (tired.name, tired.until) == ("Exhaustion 2", "permanent")


def test_whoever_resists_a_hurricane_is_not_said_to_suffer_it():
    game = Game.party()
    game.edit("Ada", skills="Hurricane 4")
    game.do(ADA, spells.cast, "Hurricane", "Bo", dice=[1, 2], confirmed=True)
    said = game.do(BO, luck.luck, dice=[1, 1]).text
    assert "Bo must resist **Hurricane** again each turn" in said and " on Bo" not in said
