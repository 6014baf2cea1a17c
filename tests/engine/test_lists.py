import json

import pytest

from engine.parsing import items, lists
from engine.rules import conditions, edit, gear, health, roster, skill
from engine.state import document
from tests.support.dice import Scripted
from tests.support.game import ADA, BO, GM, STRANGER


def read(text):
    return [(entry.noun, entry.count or 1) for entry in items.items(text, Scripted(2, 5))]


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("3 torches", "torch", 3),
        ("Three knives.", "knife", 3),
        ("2 vials of ink", "vial of ink", 2),
        ("a dozen candles", "candles", 12),
        ("torch (x3)", "torch", 3),
        ("2d6 silver pence", "silver pence", 7),
        ("An axe", "axe", 1),
        ("10 foot pole", "10 foot pole", 1),
        ("50 ft. rope", "50 ft. rope", 1),
        ("2 handed sword", "2 handed sword", 1),
        ("seven league boots", "seven league boots", 1),
        ("bag of 20 marbles", "bag of 20 marbles", 1),
        ("Arrows (20)", "Arrows", 20),
        ("Small, dented helmet.", "Small, dented helmet", 1),
        ("Sword, rusty", "Sword, rusty", 1),
        ("Yoke (+4 slots) of oak", "Yoke of oak", 1),
    ],
)
def test_one_item(typed, name, count):
    assert read(typed) == [(name, count)]


@pytest.mark.parametrize(
    "typed",
    [
        "Knife.\r\nOdd, lopsided hat.\r\n6 Provisions.\r\n",
        "• Knife • Odd, lopsided hat. • 6 Provisions",
        "- Knife - Odd, lopsided hat. - 6 Provisions",
        "1. Knife 2. Odd, lopsided hat. 3. 6 Provisions",
    ],
)
def test_lines_whole_or_flattened(typed):
    assert read(typed) == [("Knife", 1), ("Odd, lopsided hat", 1), ("Provisions", 6)]


@pytest.mark.parametrize("typed", ["Bow and 12 arrows", "Bow 12 arrows", "Bow. 12 arrows."])
def test_a_count_begins_another_item(typed):
    assert read(typed) == [("Bow", 1), ("arrows", 12)]


def test_a_long_line_is_a_name_and_a_note(game):
    rest = "which always points to wherever you last left something that you were fond of"
    game.do(ADA, gear.add, f"Small, dented helmet.\nA brass compass, {rest}.\nplate armour")
    assert [(item.name, item.note) for item in game["Ada"].items][1] == ("brass compass", rest)
    game.do(ADA, gear.drop, "helmet, the compass, platearmour")
    assert not game["Ada"].items


def test_two_counts_are_refused(game):
    game.refuses("“3 torches x2”.*two counts", ADA, gear.add, "3 torches x2")


@pytest.mark.parametrize(
    "typed",
    [
        "4 Strength 3 Spell – Sleep 2 Run",
        "Strength 4 Sleep 3 Run 2",
        "4 Strength.\r\n3 Spell: Sleep.\r\n2 Run.",
        "- 4 Strength - 3 Spell - Sleep - 2 Run",
        "Strength (4), Spell (Sleep) 3, Run +2",
    ],
)
def test_skills(typed):
    assert lists.skills(typed) == {"Strength": 4, "Sleep": 3, "Run": 2}


def test_each_random_spell_is_rolled(game):
    typed = "1 Spell – Random (Table 5) 1 Spell – Random"
    game.do(ADA, edit.edit, "Ada", edit.Edits(skills=typed), dice=[1, 1, 1, 2])
    assert len(game["Ada"].skills) == 2


def test_a_stored_spell_loses_its_prefix_and_answers_to_both_names(game):
    stored = json.loads(document.dump(game.table)) | {"format": 1}
    stored["combatants"][0]["skills"] = {"Spell – Sleep": 2}
    game.table = document.load(json.dumps(stored))
    for name in ("Sleep", "Spell – Sleep"):
        assert "Sleep 2" in game.do(ADA, skill.skill, name, dice=[1, 2]).text


def wounds(game):
    return {who.name: who.tally for who in game.table.combatants if who.tally}


def test_a_mention_is_that_players_character(game):
    game.gm(health.damage, f"<@{BO}> <@!{ADA}>", "3")
    assert game["Bo"].stamina.now == game["Ada"].stamina.now == 17
    game.refuses("no character here", GM, health.damage, f"<@{STRANGER}>", "1")


def test_a_custom_emoji_is_its_name(game):
    game.add("<:skull:123456789012345678> Lich")
    game.gm(health.damage, "lich", "1")
    assert wounds(game) == {":skull: Lich": 1}


@pytest.mark.parametrize("typed", ["Goblin", "goblins", "Goblin 1 and goblin2", "enemies"])
def test_a_group_is_its_visible_members_and_is_rolled_for_once(game, typed):
    game.add("Goblin", count=2)
    game.add("Goblin", count=2, hidden=True)
    game.gm(health.damage, typed, "d6", half="Goblin 2", dice=[5])
    assert wounds(game) == {"Goblin 1": 5, "Goblin 2": 2}
    game.gm(roster.remove, typed)
    assert game.names == ["Ada", "Bo", "Goblin 3", "Goblin 4"]


def test_lists_and_everyone(game):
    for name in ("Imp", "Orc", "Elf"):
        game.add(name, hidden=True)
    game.gm(roster.reveal, "Imp, Orc")
    game.gm(conditions.add, "everyone", "Wet")
    assert [bool(game.conditions(name)) for name in game.names] == [True] * 4 + [False]
    game.gm(roster.reveal, "everyone")
    assert not game["Elf"].hidden
    game.refuses("Ask the GM to hurt Bo", ADA, health.damage, "Imp, Bo", "1")


def test_stamina_dice_are_rolled_for_each(game):
    game.add("Orc", count=2, stamina_dice="2d8+6", dice=[1, 2, 8, 8])
    assert (game["Orc 1"].stamina.max, game["Orc 2"].stamina.max) == (9, 22)


def test_temporary_hp_go_first_and_do_not_stack(game):
    for amount in ("5", "3"):
        game.do(ADA, health.heal, "Ada", amount, temporary=True)
    game.gm(health.damage, "Ada", "7")
    assert (game["Ada"].temporary, game["Ada"].stamina.now) == (0, 18)
