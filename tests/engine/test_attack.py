import pytest

from engine import retired
from engine.content.builtin import WEAPONS
from engine.events.attack import Attacked
from engine.events.health import Struck
from engine.events.rolls import Tested
from engine.rules import attack, conditions, encounter, gear, health, skill, turns
from tests.support.game import ADA, BO, END, ENEMIES, GM

# Written out apart from the engine's own table. # pierces armour, and > is ranged.
TABLE = """Sword 4 6 6 6 6 8 10|Axe 2 2 6 6 8 10 12|Knife 2 2 2 2 4 8 10|Staff 2 4 4 4 4 6 8
#Hammer 1 2 4 6 8 10 12|Spear 4 4 6 6 8 8 10|Longsword 4 6 8 8 10 12 14|#Mace 2 4 4 6 6 8 10
#Polearm 2 4 4 8 12 14 18|#Maul 1 2 3 6 12 13 14|Greatsword 2 4 8 10 12 14 18|Club 1 1 2 3 6 8 10
Unarmed 1 1 1 2 2 3 4|Shield 2 2 2 4 4 6 8|#>Fusil 2 4 4 6 12 18 24|>Bow 2 4 6 8 8 10 12
>Crossbow 4 4 6 8 8 8 10|#>Pistolet 2 2 4 4 6 12 16|Small Beast 2 2 3 3 4 5 6
Modest Beast 4 6 6 8 8 10 12|#Large Beast 4 6 8 10 12 14 16|#Gigantic Beast 4 8 12 12 16 18 24"""
ROWS = [row.rsplit(" ", 7) for row in TABLE.replace("\n", "|").split("|")]
WIN, LOSE, TIE = [5, 4, 2, 3], [2, 3, 5, 4], [3, 4, 4, 3]


@pytest.fixture
def duel(game):
    game.edit("Ada", weapon="Sword")
    game.add("Orc", stamina=99, weapon="Axe")
    return game


def wounds(game, dice, **options):
    before = game["Ada"].stamina.now, game["Orc"].stamina.now
    game.do(ADA, attack.attack, "Orc", dice=dice, **options)
    return before[0] - game["Ada"].stamina.now, before[1] - game["Orc"].stamina.now


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_every_weapon(duel, row):
    marks, name, damage = row[0], row[0].lstrip("#>"), [int(n) for n in row[1:]]
    assert len(ROWS) == len(WEAPONS) == 22
    dealt = [wounds(duel, [*WIN, face], weapon=name)[1] for face in range(1, 7)]
    assert [*dealt, wounds(duel, [5, 4, 1, 1, 6], weapon=name)[1]] == damage
    duel.edit("Orc", armour=1, stamina=99)
    assert wounds(duel, [*WIN, 6], weapon=name)[1] == damage[5 if "#" in marks else 4]
    assert wounds(duel, LOSE if ">" in marks else [*LOSE, 1], weapon=name)[0] == 2 * (
        ">" not in marks
    )


@pytest.mark.parametrize(
    ("dice", "options", "expected"),
    [
        ([*WIN, 1], {}, (0, 4)),
        ([*LOSE, 3], {}, (6, 0)),
        (TIE, {}, (0, 0)),
        ([*TIE, 1], {"bonus": 1}, (0, 4)),
        ([6, 6, 6, 5, 1], {"bonus": -9}, (0, 8)),
        ([6, 5, 6, 6, 1], {"bonus": 9}, (4, 0)),
        ([1, 1, 1, 2, 2], {"bonus": 9}, (6, 0)),
        ([6, 6, 1, 1, 6], {}, (0, 20)),
        ([1, 1, 1, 1, 1, 2], {}, (6, 6)),
        ([1, 1, 1, 1, 1], {"weapon": "Bow"}, (0, 4)),
        ([2, 1, 6, 6], {"weapon": "Bow"}, (0, 0)),
    ],
)
def test_outcomes(duel, dice, options, expected):
    assert wounds(duel, dice, **options) == expected


def test_double_six_on_both_sides_shatters_weapons_and_hurts_a_beast(duel):
    assert wounds(duel, [6, 6, 6, 6]) == (0, 0)
    assert (duel["Ada"].weapon, duel["Orc"].weapon) == ("Unarmed", "Unarmed")
    duel.edit("Orc", weapon="Large Beast")
    assert wounds(duel, [6, 6, 6, 6, 5]) == (0, 5)
    assert duel["Orc"].weapon == "Large Beast"


def test_armour_and_shield_cannot_take_the_roll_below_one(duel):
    duel.edit("Ada", armour=3, shield=True)
    assert wounds(duel, [*LOSE, 6]) == (2, 0)
    assert wounds(duel, [*LOSE, 1]) == (2, 0)


def test_the_skill_that_starts_with_the_weapons_name_counts(duel):
    duel.edit("Ada", skills="Sword Fighting 2, Longsword Fighting 5")
    told = duel.do(ADA, attack.attack, "Orc", dice=[*TIE, 1])
    assert "[3, 4] + 7 = **14**" in told.text
    assert told.one(Attacked).defender.bonus is None
    assert duel.do(ADA, skill.skill, "sword", 1, dice=[4, 4]).one(Tested).target == 8
    assert "Knitting, untrained" in duel.do(ADA, skill.skill, "Knitting", dice=[4, 4]).text


@pytest.mark.parametrize(
    ("dice", "expected", "luck_left"),
    [
        ([*TIE, 1, 2, 5], (0, 6), 7),
        ([*TIE, 6, 5], (0, 0), 7),
        ([*WIN, 1, 2, 5], (0, 10), 7),
        ([*WIN, 6, 5, 5], (0, 6), 7),
        ([*LOSE, 1], (2, 0), 8),
    ],
)
def test_luck_is_tested_only_where_it_helps(duel, dice, expected, luck_left):
    assert (wounds(duel, dice, luck=True), duel["Ada"].luck.now) == (expected, luck_left)


def test_the_dying_cannot_defend_or_attack(duel):
    duel.gm(health.damage, "Ada", "20")
    duel.refuses("/heal", ADA, attack.attack, "Orc")
    duel.gm(attack.attack, "Ada", character="Orc", dice=[1, 2, 1])
    assert duel["Ada"].dead


def test_aim_holds_a_token_across_end_and_rolls_the_shot_twice(duel):
    duel.start()
    duel.draw("Ada")
    duel.do(ADA, turns.aim, duel.stamp, dice=[1])
    assert duel.left == 6
    assert "Aiming" in duel.draw("Ada").text
    assert wounds(duel, [1, 1, 5, 5, 4, 4, 3], weapon="Bow") == (0, 6)
    duel.draw(END)
    assert duel.left == 7 and not duel["Ada"].aiming


def test_an_unused_aim_lapses_with_the_next_turn(duel):
    duel.start()
    duel.draw("Ada")
    duel.do(ADA, turns.aim, duel.stamp, dice=[2])
    assert duel.up == ["Ada"] and duel["Ada"].aiming
    duel.draw("Bo")
    assert not duel["Ada"].aiming


def test_an_aimers_only_token_goes_back(duel):
    duel.add("Archer", kind="henchman", owner=BO)
    duel.start()
    duel.draw("Archer")
    duel.do(BO, turns.aim, duel.stamp, dice=[1])
    assert "Aiming" in duel.draw("Archer").text


def test_on_an_enemy_token_the_gm_attacks_as_that_enemy(duel):
    duel.start()
    duel.draw(ENEMIES)
    duel.gm(attack.attack, "Bo", dice=[*WIN, 1])
    assert (duel.up, duel["Bo"].stamina.now) == (["Orc"], 18)
    duel.refuses(
        "has acted", GM, retired.attack_on_turn, duel.stamp, duel["Orc"].id, duel["Bo"].id, False
    )


def test_aim_does_not_help_a_blow(duel):
    duel.start()
    duel.draw("Ada")
    duel.do(ADA, turns.aim, duel.stamp, dice=[2])
    assert wounds(duel, TIE) == (0, 0)


@pytest.mark.parametrize(("luck", "penalty", "spent"), [(1, 0, 0), (3, -2, 0), (2, 0, 1)])
def test_luck_is_not_spent_when_it_cannot_pass(duel, luck, penalty, spent):
    duel.edit("Ada", luck=luck)
    duel.gm(conditions.add, "Ada", "Shaken", modifier=penalty)
    wounds(duel, [*TIE, *[6, 6] * spent], luck=True, bonus=-penalty)
    assert duel["Ada"].luck.now == luck - spent


def test_a_sleeper_cannot_defend(duel):
    duel.gm(conditions.add, "Orc", "Asleep", loses_turns=True)
    assert wounds(duel, [1, 2, 1]) == (0, 4)


def test_a_clash_breaks_only_the_weapon_that_was_used(duel):
    wounds(duel, [6, 6, 6, 6], weapon="Club")
    assert duel["Ada"].weapon == "Sword"


def test_a_blow_shows_a_characters_armour_but_not_an_enemys(duel):
    duel.edit("Ada", armour=1)
    duel.edit("Orc", armour=2)
    assert duel.do(ADA, attack.attack, "Orc", dice=[*WIN, 3]).one(Struck).armour is None
    assert duel.do(ADA, attack.attack, "Orc", dice=[*LOSE, 3]).one(Struck).armour == 1


def test_an_aim_does_not_help_a_shot_on_the_turn_it_was_taken(duel):
    duel.start("divining")
    duel.draw(5, 5, 2)
    duel.do(ADA, turns.aim, duel.stamp)
    assert wounds(duel, [*WIN, 1], weapon="Bow") == (0, 2)


def test_an_aim_ends_with_the_encounter(fight):
    fight.draw("Ada")
    fight.do(ADA, turns.aim, fight.stamp, dice=[1])
    fight.gm(encounter.end)
    assert not fight["Ada"].aiming and not fight["Bo"].aiming


def test_an_aimer_with_three_tokens_holds_back_only_one(duel):
    duel.edit("Ada", initiative=3)
    duel.start()
    full = duel.left
    duel.draw("Ada")
    duel.do(ADA, turns.aim, duel.stamp, dice=[1])
    assert duel.left == full - 1


def test_the_target_menu_works_only_for_whoever_has_the_turn(fight):
    bo, goblin = fight["Bo"].id, fight["Goblin"].id
    fight.draw("Ada")
    for user in (BO, GM):
        fight.refuses("not your turn", user, retired.attack_on_turn, fight.stamp, bo, goblin, False)
    fight.refuses("not your turn", BO, turns.aim, fight.stamp)


def test_an_enemy_token_needs_a_pick_only_when_there_is_a_choice(fight):
    fight.draw(ENEMIES)
    fight.gm(turns.aim, fight.stamp, dice=[1])
    assert fight["Goblin"].aiming
    fight.add("Ogre")
    fight.draw(ENEMIES)
    fight.refuses("Pick who", GM, turns.aim, fight.stamp)


def test_in_a_tie_the_gms_button_is_for_the_enemy_before_a_players_character(duel):
    duel.start("divining")
    duel.draw(5, 2, 5)
    duel.gm(turns.aim, duel.stamp)
    assert (duel["Orc"].aiming, duel["Ada"].aiming) == (True, False)


def test_on_a_henchmans_turn_their_player_acts_as_them(duel):
    duel.add("Guard", kind="henchman", owner=ADA)
    duel.start()
    duel.draw("Guard")
    assert duel.do(ADA, attack.attack, "Orc", dice=TIE).one(Attacked).attacker.name == "Guard"
    assert duel.do(ADA, skill.skill, dice=[1, 2]).one(Tested).who.name == "Guard"
    duel.do(ADA, gear.strain)
    duel.do(ADA, gear.add, "rope")
    assert (duel["Guard"].strain, duel["Guard"].items, len(duel["Ada"].items)) == (1, [], 1)


def test_a_penalty_makes_a_skill_test_harder(game):
    assert game.do(ADA, skill.skill, dice=[2, 3]).one(Tested).passed
    assert not game.do(ADA, skill.skill, bonus=-1, dice=[2, 3]).one(Tested).passed


def test_an_enemys_skill_test_does_not_show_its_skill(game):
    game.add("Orc", skill=9)
    tested = game.gm(skill.skill, character="Orc", dice=[4, 5]).one(Tested)
    assert (tested.passed, tested.target) == (True, None)
