import pytest

from engine.errors import RuleError
from engine.events.edit import Edited
from engine.rules import bestiary, joining, roster, screen, stats
from tests.support.game import ADA, BO, Game


@pytest.fixture
def game():
    return Game.party(game="5e", death_saves="on")


def type_in(game, name="Ada", **typed):
    game.gm(stats.set_stats, name, stats.Typed(**typed))
    return game[name]


@pytest.mark.parametrize(
    "typed",
    [
        "16 14 15 8 12 10",
        " 16, 14, 15, 8, 12, 10. ",
        "16/14/15/8/12/10",
        "16 (+3) 14 (+2) 15 (+2) 8 (−1) 12 (+1) 10 (+0)",
        "STR 16 DEX 14 CON 15 INT 8 WIS 12",
        "Wisdom: 12, str=16; dex14, con 15, int 8",
        "16 str, 14 dex, 15 con, 8 int, 12 wis",
    ],
)
def test_abilities(game, typed):
    assert type_in(game, abilities=typed).sheet.abilities == (16, 14, 15, 8, 12, 10)


@pytest.mark.parametrize(
    "typed", ["dex +5, int -1", "DEX+5 Int −1", "Dexterity: 5; int (–1)", "+5 dex and -1 int"]
)
def test_saves(game, typed):
    assert type_in(game, saves=typed).sheet.saves == {"dex": 5, "int": -1}


def test_a_list_adds_takes_away_and_clears(game):
    type_in(game, spells="fire bolt, Tasha’s Hideous Laughter", skills="sleight +4", slots="4/3 0")
    sheet = type_in(game, spells="Shield; no Fire Bolt", skills="Stealth 7").sheet
    assert (sheet.spells, sheet.slots) == (("Hideous Laughter", "Shield"), (4, 3))
    assert sheet.skills == {"Sleight of Hand": 4, "Stealth": 7}
    sheet = type_in(game, spells="None, Bless", skills="none", slots="NONE").sheet
    assert (sheet.spells, sheet.skills, sheet.slots) == (("Bless",), {}, ())


def test_defences(game):
    printed = (
        "Cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren’t silvered"
    )
    traits = type_in(
        game, resist=printed, immune="poison and poisoned, Paralysed", vulnerable="fire damage"
    ).traits
    assert (traits.resists, traits.vulnerable) == (("cold", "nonmagical-nonsilver"), ("fire",))
    assert (traits.immune, traits.fifth.immune_to) == (("poison",), ("poisoned", "paralyzed"))
    traits = type_in(game, resist="no cold", immune="none").traits
    assert (traits.resists, traits.immune, traits.fifth) == (("nonmagical-nonsilver",), (), None)


def test_a_spell_dc_fills_in_what_a_sheet_lacks(game):
    sheet = type_in(game, level=5, spell_dc=15).sheet
    assert (sheet.spell_attack, sheet.spell_modifier, sheet.hit_die) == (7, 4, 8)
    assert type_in(game, spell_dc=16).sheet.spell_attack == 7


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ({}, "Say what to set"),
        ({"abilities": "16 14"}, "six scores"),
        ({"abilities": "str 31"}, "Strength must be from 1 to 30"),
        ({"saves": "dex"}, "needs a number"),
        ({"saves": "luck +1"}, "not a 5e ability"),
        ({"skills": "Cooking +1"}, "not a 5e skill"),
        ({"resist": "charmed"}, "not a damage type"),
        ({"spells": "Bless, Fireblal"}, "“fireblal” is not a spell"),
        ({"spells": " , "}, "empty"),
        ({"slots": "4 -3"}, "not a row of numbers"),
        ({"slots": "1 " * 10}, "nine levels"),
        ({"attacks_per_turn": 0}, "from 1 to 10"),
    ],
)
def test_refusals(game, typed, because):
    game.refuses(because, ADA, stats.set_stats, "Ada", stats.Typed(**typed))


def test_it_is_5es_and_for_your_own(game):
    Game.party().refuses("are 5e's", ADA, stats.set_stats, "Ada", stats.Typed(level=2))
    game.refuses("Ada", BO, stats.set_stats, "Ada", stats.Typed(level=2))


def test_clearing_attacks_clears_the_sheets_too(game):
    game.gm(bestiary.summon, "Young Red Dragon", name="Ash")
    game.edit("Ash", attacks="none")
    assert [action.name for action in game["Ash"].sheet.actions] == ["Fire Breath"]
    game.do(ADA, joining.grant, joining.Wish("Ada", calling="Fighter"))
    assert game.edit("Ada", attacks="None").one(Edited).changes
    assert [action.name for action in game["Ada"].sheet.actions] == ["Second Wind"]


def test_a_companion_or_a_mob_has_its_namesakes_stats(game):
    assert "AC 13" in game.gm(roster.companion, "wolf", "Ada").text
    game.gm(roster.mob, "Bandits", 6, 10)
    game.gm(roster.companion, "Wo", "Bo")
    wolf, bandits = game["wolf"], game["Bandits"]
    assert (wolf.stamina.max, wolf.initiative, wolf.sheet.actions[0].name) == (11, 1, "Bite")
    assert (bandits.ac, bandits.mob.each, bandits.sheet.actions[0].name) == (12, 10, "Scimitar")
    assert game["Wo"].ac is None


def test_felling_a_character_starts_death_saves_and_a_second_tap_does_not_kill(game):
    game.gm(screen.do, game["Ada"].id, "fell", "", aloud=True)
    assert (game["Ada"].stamina.now, game["Ada"].dead, game["Ada"].saves.failed) == (0, False, 0)
    with pytest.raises(RuleError, match="already down"):
        game.gm(screen.do, game["Ada"].id, "fell", "", aloud=True)
