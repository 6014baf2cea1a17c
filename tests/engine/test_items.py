import json
from fractions import Fraction

import pytest

from engine.events.attack import Attacked
from engine.events.rolls import Tested
from engine.rules import (
    attack,
    box,
    declare,
    downtime,
    gear,
    handling,
    health,
    luck,
    skill,
    tables,
    turns,
)
from engine.state import document
from engine.views.turns import moment
from tests.support.dice import exact
from tests.support.game import ADA, BO, END, Game

WIN, LOSE = [5, 4, 2, 3], [2, 3, 5, 4]


def arms(game, name="Ada"):
    return game[name].weapon, game[name].armour, game[name].shield


def labels(pile):
    return [item.label for item in pile]


def kit(game, items, equipped=None):
    game.do(ADA, gear.add, items)
    game.do(ADA, handling.equip, equipped or items)


@pytest.fixture
def orc(game):
    game.add("Orc", stamina=99, weapon="Axe")
    return game


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("sword", ("Sword", 0, False)),
        ("Silver SWORD of doom", ("Sword", 0, False)),
        ("great sword", ("Greatsword", 0, False)),
        ("dagger", ("Knife", 0, False)),
        ("ladle (as mace)", ("Mace", 0, False)),
        ("ladle （Damage as Mace） (2)", ("Mace", 0, False)),
        ("flail (damage 1 2 3 4 5 6 7)", ("flail", 0, False)),
        ("oak shield", ("Unarmed", 0, True)),
        ("light armor", ("Unarmed", 1, False)),
        ("leather jerkin", ("Unarmed", 1, False)),
        ("chainmail", ("Unarmed", 2, False)),
        ("suit of plate", ("Unarmed", 3, False)),
        ("plate mail (4)", ("Unarmed", 3, False)),
        ("coat of keys (armour 2)", ("Unarmed", 2, False)),
        ("barrel (as heavy armour)", ("Unarmed", 3, False)),
    ],
)
def test_an_item_does_nothing_until_it_is_equipped(game, typed, expected):
    game.do(ADA, gear.add, typed)
    assert arms(game) == ("Unarmed", 0, False)
    game.do(ADA, handling.equip, game["Ada"].items[0].name)
    assert arms(game) == expected


@pytest.mark.parametrize("name", ["heavy rope", "dinner plate", "leather boots", "sword oil"])
def test_what_only_sounds_like_gear(game, name):
    game.do(ADA, gear.add, name)
    game.refuses("no weapon, armour or shield", ADA, handling.equip, name)


@pytest.mark.parametrize(
    "bad", ["ladle (as spoon)", "coat (armour 9)", "arrows x0", "coins x1.5", "axe (damage 1 2)"]
)
def test_a_bad_item_is_refused(game, bad):
    game.refuses("Try `|Choose Sword", ADA, gear.add, f"rope, {bad}")


@pytest.mark.parametrize("items_first", [True, False])
@pytest.mark.parametrize(
    "losing", [(gear.drop, "everything"), (gear.discard, "all"), (gear.give, "everything", "Bo")]
)
def test_the_sheet_is_the_item_whichever_came_first(game, items_first, losing):
    steps = [
        lambda: game.do(ADA, gear.add, "crossbow, plate armour (4), shield"),
        lambda: game.edit("Ada", weapon="Crossbow", armour=3, shield=True),
    ]
    for step in steps if items_first else steps[::-1]:
        step()
    assert "Crossbow → Unarmed · Armour 3 → 0" in game.do(ADA, *losing).text
    assert arms(game) == arms(game, "Bo") == ("Unarmed", 0, False)
    game.refuses("no longer has a Crossbow", ADA, attack.attack, "Bo", "Crossbow")


def test_a_stored_character_is_armed_by_what_they_carry(game):
    items = [{"name": "plate", "slots": 4}, {"name": "sword"}, {"name": "20 arrows", "slots": 2}]
    ada = json.loads(document.dump(game.table))["combatants"][0]
    ada |= {"items": items, "weapon": "Sword", "armour": 3, "shield": True}
    game.table = document.load(json.dumps({"format": 1, "combatants": [ada]}))
    assert (game["Ada"].iv, game["Ada"].items[2].count) == (3, 20)
    game.do(ADA, gear.drop, "plate, sword")
    assert arms(game) == ("Unarmed", 0, True)


def test_what_matches_no_item_stays(game):
    game.edit("Ada", weapon="Small Beast", armour=1)
    kit(game, "sword, plate")
    assert arms(game) == ("Sword", 3, False)
    game.do(ADA, gear.drop, "sword, plate")
    assert arms(game) == ("Small Beast", 1, False) and not game["Ada"].natural


def test_a_spare_is_dropped_before_the_one_in_hand(game):
    kit(game, "sword x2, axe", "sword")
    game.do(ADA, gear.drop, "sword")
    assert game["Ada"].weapon == "Sword"
    game.refuses("One weapon", ADA, handling.equip, "axe, sword")
    game.do(ADA, handling.equip, "sword", remove=True)
    assert game["Ada"].weapon == "Unarmed"


def test_a_clash_destroys_the_item(orc):
    kit(orc, "sword")
    orc.do(ADA, attack.attack, "Orc", dice=[6, 6, 6, 6])
    assert (orc["Ada"].weapon, orc["Ada"].items, orc.table.ground) == ("Unarmed", [], [])


def test_madness_empties_the_hands_and_then_the_pack(fight):
    kit(fight, "sword, shield, mail")
    fight.mad("Ada", 14, 1)
    assert arms(fight) == ("Unarmed", 2, False)
    fight.mad("Ada", 16)
    assert "Armour 2 → 0" in fight.draw(END).text


def test_stacks_fill_one_slot_split_and_join(game):
    game.do(ADA, gear.add, "Arrows (20), arrow x5, 1,000 coins, beads x30 (small)")
    assert labels(game["Ada"].items) == ["Arrows x25", "coins x1000", "beads x30"]
    assert game["Ada"].iv == 7
    game.do(ADA, gear.give, "250 coins, beads", "Bo")
    game.do(ADA, handling.use, "coins x50")
    game.do(BO, gear.drop, "coin x1")
    game.do(ADA, gear.take, "coins")
    assert labels(game["Ada"].items) == ["Arrows x25", "coins x701"]
    assert labels(game["Bo"].items) == ["coins x249", "beads x30"]
    game.refuses("only 249", BO, handling.use, "coins x250")


@pytest.mark.parametrize(
    ("items", "weapon", "shots"),
    [("2 arrows", "Bow", 2), ("plasmic cores x2", "Fusil", 12), ("core x1", "Pistolet", 8)],
)
def test_ammunition_runs_out(orc, items, weapon, shots):
    orc.do(ADA, gear.add, items)
    for _ in range(shots):
        orc.do(ADA, attack.attack, "Orc", weapon, dice=LOSE)
    orc.refuses("has no .* left", ADA, attack.attack, "Orc", weapon)


@pytest.mark.parametrize("items", ["arrows", "bolts x1"])
def test_nothing_is_counted_without_a_matching_stack(orc, items):
    orc.do(ADA, gear.add, items)
    orc.do(ADA, attack.attack, "Orc", "Bow", dice=LOSE)
    assert labels(orc["Ada"].items) == [items]


def test_three_provisions_heal_in_a_day(game):
    game.do(ADA, gear.add, "4 provisions")
    game.gm(health.damage, "Ada", "15")
    game.do(ADA, handling.use, "provision", dice=[4])
    game.do(ADA, handling.use, "rations x2", dice=[1, 2])
    game.refuses("3 times a game day", ADA, handling.use, "provisions")
    game.gm(downtime.pass_time, "1 day")
    game.do(ADA, handling.use, "provisions", dice=[6])
    assert (game["Ada"].stamina.now, game["Ada"].items) == (18, [])


@pytest.mark.parametrize(
    ("held", "used", "said"),
    [("wig (0)", "wig", "wig"), ("3 bolts", "bolts", "bolts"), ("3 bolts", "2 bolts", "bolts ×2")],
)
def test_what_is_used_is_named_without_its_slots(game, held, used, said):
    game.do(ADA, gear.add, held)
    assert f"uses {said}." in game.do(ADA, handling.use, used).text


def test_a_bonus_counts_only_with_a_rank(game):
    game.do(ADA, gear.add, "rope (+1 Climb)")
    assert game.do(ADA, skill.skill, "Climb", dice=[1, 2]).one(Tested).target == 5
    game.edit("Ada", skills="Climb 2")
    assert game.do(ADA, skill.skill, "Climb", dice=[1, 2]).one(Tested).target == 8


def test_only_the_gm_clears_the_ground(game):
    game.do(ADA, gear.add, "rope, arrows x3")
    game.do(ADA, gear.drop, "everything")
    game.refuses("Only the GM", ADA, gear.discard, "rope", ground=True)
    game.gm(gear.discard, "everything", ground=True)
    assert game.table.ground == []


def test_the_boxs_treasures_are_items(game):
    game.gm(box.open_box, "Ada", 5, dice=[1, 1])
    game.do(ADA, gear.take, "silverware")
    game.gm(box.open_box, "Ada", 2)
    game.do(ADA, luck.luck, dice=[1, 2])
    game.gm(box.open_box, "Ada", 4)
    game.gm(box.spring, game.table.serial, dice=[2])
    assert labels(game["Ada"].items) == ["tiny silverware", "nose-sized ruby", "lead bar"]


def adas_turn(game):
    game.start("inventory")
    for name in ("Ada", "Bo", "Orc"):
        game.gm(declare.declare, "Fight", character=name)
    while game.up != ["Ada"]:
        game.gm(turns.draw)


def test_only_fast_items_are_free_to_grab(orc):
    orc.do(ADA, gear.add, "knife, axe")
    orc.do(BO, gear.add, "club (9)")
    orc.do(ADA, gear.fast, "knife")
    orc.refuses("was not Fast", ADA, gear.fast, "axe", remove=True)
    adas_turn(orc)
    orc.refuses("wait for a turn", BO, handling.equip, "club")
    orc.refuses("not in hand or Fast", ADA, attack.attack, "Orc", "axe")
    orc.do(ADA, handling.grab, "knife")
    assert moment(orc.table).can_attack
    assert "takes **Ada**'s action" in orc.do(ADA, handling.equip, "axe").text
    assert orc["Ada"].weapon == "Axe" and not moment(orc.table).can_attack
    orc.refuses("spent this turn's action", ADA, attack.attack, "Orc")


@pytest.mark.parametrize(
    ("filled", "burden", "modifier"),
    [
        (12, "unburdened", 0),
        (13, "encumbered", -4),
        (17, "encumbered", -4),
        (18, "immobilised", -4),
    ],
)
def test_the_books_encumbrance(game, filled, burden, modifier):
    game.do(ADA, gear.add, f"plate, bow, anvil ({filled - 8})")
    game.gm(tables.settings, encumbrance="troika")
    ada = game["Ada"]
    assert (ada.filled, ada.burden(), ada.modifier) == (filled, burden, modifier)
    game.gm(tables.settings, encumbrance="slots")
    assert (game["Ada"].filled, game["Ada"].slots, game["Ada"].modifier) == (filled - 6, 10, 0)


@pytest.mark.parametrize(
    ("position", "ways"), list(enumerate([35, 35, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0], 1))
)
def test_the_retrieval_odds(position, ways):
    game = Game.party(encumbrance="troika")
    game.do(ADA, gear.add, f"rope, anvil ({position - 1})")
    game.do(ADA, gear.order, "anvil")
    game.start()
    game.draw("Ada")
    game.refuses("Only the GM", ADA, gear.order, "rope")
    before = game.table

    def is_free(rng):
        game.table = before
        game.do(ADA, handling.grab, "rope", rng=rng)
        return moment(game.table).can_attack

    assert exact(is_free).get(True, 0) == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("item", "skills", "bonus"),
    [
        (None, "Fist Fighting 3", 8),
        ("great axe (as greatsword)", "Great Axe Fighting 2", 7),
        ("great axe (as greatsword)", "Greatsword Fighting 1, Sword Fighting 4", 6),
        ("bale hook (as knife)", "Hook Fighting 1, Hook 5", 6),
    ],
)
def test_the_fighting_skill_is_the_items_or_its_rows(orc, item, skills, bonus):
    orc.edit("Ada", skills=skills)
    if item:
        kit(orc, item, item.partition(" (")[0])
    assert orc.do(ADA, attack.attack, "Orc", dice=[*WIN, 1]).one(Attacked).attacker.bonus == bonus
    told = orc.gm(attack.attack, "Ada", character="Orc", dice=[*LOSE, 1])
    assert told.one(Attacked).defender.bonus == bonus


@pytest.mark.parametrize(
    ("skills", "bonus"), [("Maul Fighting 3", 5), ("Dodge 3", 8), ("Shield Fighting 2, Dodge 1", 7)]
)
def test_a_shot_is_never_resisted_with_a_weapon_skill(orc, skills, bonus):
    orc.edit("Ada", weapon="Maul", skills=skills)
    told = orc.gm(attack.attack, "Ada", "Bow", character="Orc", dice=LOSE)
    assert told.one(Attacked).defender.bonus == bonus


def test_an_enemy_cannot_win_a_tie_by_luck(orc):
    orc.gm(attack.attack, "Ada", luck=True, character="Orc", dice=[3, 4, 4, 3])
    assert orc["Ada"].stamina.now == 20


def test_aim_is_offered_only_to_someone_who_can_shoot(fight):
    kit(fight, "sword")
    fight.draw("Ada")
    assert not moment(fight.table).can_aim
    fight.do(ADA, gear.add, "bow")
    assert moment(fight.table).can_aim


def test_the_fainted_roll_only_by_the_gms_hand(game):
    game.mad("Ada", 11, 3)
    game.refuses("Fainting fit", ADA, skill.skill)
    assert game.gm(skill.skill, character="Ada", dice=[1, 2]).one(Tested).passed
