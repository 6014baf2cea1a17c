import random

import pytest

from engine.acts import legal
from engine.acts.kinds import Attack, Special
from engine.content.builtin import BUILT_IN
from engine.events.attack import Attacked
from engine.events.health import Damaged
from engine.events.specials import PowerUsed
from engine.rules import (
    acting,
    attack,
    bestiary,
    encounter,
    health,
    library,
    luck,
    orders,
    screen,
    spells,
    turns,
)
from engine.views.turns import moment
from tests.support.game import ADA, BO, END, ENEMIES, GM, METHODS, Game

WINS, LOSES = [6, 5, 1, 2], [1, 2, 6, 5]
PASS, FAIL = [1, 2], [6, 5]


def against(monster, method="bag", **settings):
    game = Game(**settings)
    game.join("Ada", ADA, stamina=60)
    game.join("Bo", BO, stamina=60)
    game.gm(bestiary.summon, monster, rng=random.Random(1))
    game.gm(encounter.start, method, rng=random.Random(1))
    return game


def wound(game, victim="Ada", **options):
    return game.gm(attack.attack, victim, character=game.names[2], dice=[*WINS, 1], **options)


def waiting(game):
    return [game.table[test.who].name for test in game.table.luck_tests]


def answer(game, *dice, decline=False):
    return game.gm(luck.answer, game.table.luck_tests[0].id, decline, dice=dice)


def breathe(game, target="Ada, Bo", **options):
    return game.gm(attack.attack, target, "dragon fire", character="Dragon", **options)


def test_dragon_fire_hits_all_and_luck_softens_it():
    game = against("Dragon")
    game.add("Porter", kind="henchman", stamina=60, armour=1)
    game.draw(ENEMIES)
    breathe(game, "Ada, Bo, Porter", dice=[*FAIL, 4])
    assert waiting(game) == ["Ada", "Bo"] and game["Porter"].stamina.now == 60 - 12
    answer(game, *PASS, 4)
    answer(game, 4, decline=True)
    assert (game["Ada"].stamina.now, game["Bo"].stamina.now) == (60 - 12, 60 - 16)
    assert (game["Ada"].luck.now, game["Bo"].luck.now) == (7, 8)


def test_dragon_fire_is_once_a_round_and_the_best_idea_until_then():
    game = against("Dragon")
    game.draw(ENEMIES)
    (breath,) = legal.options(game.table, game["Dragon"], Special)
    fire, bite = (
        legal.rule_for(game.table, act).appraise(game.table, act)
        for act in (breath, Attack(breath.who))
    )
    assert fire.harm == 14 > bite.harm and fire.catches > 1
    game.gm(acting.tap, Special(breath.who, (1, 2), breath.using))
    game.draw(ENEMIES)
    assert not legal.offered(game.table, game["Dragon"], Special)
    game.refuses("once a round", GM, attack.attack, "Ada", "Dragon-Fire", character="Dragon")
    game.draw(END)
    game.draw(ENEMIES)
    assert legal.offered(game.table, game["Dragon"], Special)
    game.refuses("no attack roll", GM, attack.attack, "Ada", "Dragon-Fire", 2, character="Dragon")


@pytest.mark.parametrize(("roll", "held"), [(PASS, []), ([*FAIL, 2, 3], ["Paralysis"])])
def test_a_manticore_stings_on_its_second_wound_to_one_victim(roll, held):
    game = against("Manticore")
    wound(game)
    game.draw(END)
    wound(game)
    wound(game, "Bo")
    assert waiting(game) == []
    game.do(ADA, attack.attack, "Manticore", dice=[*LOSES, 1])
    assert waiting(game) == ["Ada"]
    answer(game, *roll)
    assert game.conditions("Ada") == held
    if held:
        assert game["Ada"].incapacity.left == 5 * 60
        told = game.gm(attack.attack, "Ada", character="Manticore", dice=[1, 2, 1])
        assert told.one(Attacked).defender.dice is None and waiting(game) == []


def test_a_notule_smothers_and_asks_once():
    game = against("Notule")
    wound(game)
    wound(game)
    assert waiting(game) == ["Ada"]
    answer(game, *FAIL)
    wound(game)
    game.draw(END, *FAIL, 5)
    assert waiting(game) == [] and game["Ada"].stamina.now == 60 - 3 * 4 - 5


def test_an_ekodat_attacks_again_once():
    game = against("Ekodat")
    told = game.gm(attack.attack, "Ada", character="Ekodat", dice=[*WINS, 1, *WINS, 3])
    assert len(told.of(Attacked)) == 2 and game["Ada"].stamina.now == 60 - 4 - 6
    game.do(BO, attack.attack, "Ekodat", dice=[*LOSES, 1, *LOSES, 6])
    assert (game["Bo"].stamina.now, game["Ekodat"].stamina.now) == (56, 41)
    game.edit("Ada", stamina=4)
    assert len(wound(game).of(Attacked)) == 1


def test_a_sympathy_serpent_takes_the_unwary():
    game = against("Sympathy Serpent")
    game.draw("Ada")
    wound(game)
    game.draw(ENEMIES)
    wound(game)
    wound(game, "Bo")
    assert waiting(game) == ["Bo"]
    answer(game, *PASS)
    game.draw(END)
    wound(game, "Bo")
    game.gm(attack.attack, "Ada", character="Sympathy Serpent", style="unawares", dice=[1, 2, 1])
    assert waiting(game) == ["Ada"]


def test_a_saved_monster_keeps_its_powers():
    game, kept = against("Dragon"), []
    game.gm(lambda table, ctx: kept.append(library.save(table, ctx, "Dragon").library))
    (saved,) = kept[0].creatures
    assert saved.powers == game["Dragon"].powers != () and saved.traits.immune == ("fire",)


@pytest.mark.parametrize(
    ("method", "tokens", "token"),
    [("bag", "shared", ENEMIES), ("bag", "named", "Troll"), ("list", "named", "Troll")],
)
def test_a_troll_rises_on_its_turn(method, tokens, token):
    game = against("Troll", method, enemy_tokens=tokens)
    told = game.gm(health.damage, "Troll", "30")
    assert told.one(Damaged).health.shape == "down" and "will rise" in told.text
    game.gm(health.damage, "Troll", "5 cold")
    assert game["Troll"].felled and not moment(game.table).foes_beaten
    game.draw(token)
    game.gm(acting.tap, Attack(game["Troll"].id, (1,)), dice=[*WINS, 1])
    assert (game["Troll"].stamina.now, game.conditions("Troll")) == (1, [])
    game.draw(END)
    game.draw(token)
    game.gm(acting.tap, Attack(game["Troll"].id, (1,)), dice=[*WINS, 1])
    assert (game["Troll"].stamina.now, game["Ada"].stamina.now) == (2, 52)


ENDS = {
    "fire": lambda game: game.gm(health.damage, "Troll", "1 fire"),
    "bolt": lambda game: game.do(ADA, spells.cast, "Fire Bolt", "Troll", dice=[*PASS, 1]),
    "axe": lambda game: game.do(ADA, attack.attack, "Troll", dice=[1, 2, 1]),
    "fell": lambda game: game.gm(screen.fell, game["Troll"].id),
}


@pytest.mark.parametrize("end", ENDS)
def test_a_felled_troll_can_be_finished(end):
    game = against("Troll")
    game.edit("Ada", skills="Fire Bolt 2")
    game.edit("Troll", stamina=2)
    game.do(ADA, attack.attack, "Troll", "axe", dice=[*WINS, 4])
    assert game["Troll"].felled and not game.table.openings
    ENDS[end](game)
    assert game["Troll"].dead and moment(game.table).foes_beaten


@pytest.mark.parametrize("amount", ["12 fire", "11 slashing + 2 fire"])
def test_a_troll_felled_by_fire_stays_down(amount):
    game = against("Troll")
    game.gm(health.damage, "Troll", amount)
    assert not game["Troll"].fights and moment(game.table).foes_beaten


def test_a_dragon_that_plays_itself_breathes_first():
    game = against("Dragon", enemy_turns="auto")
    told = game.draw(ENEMIES, 1)
    assert told.one(PowerUsed).targets == ("Ada", "Bo") and waiting(game) == ["Ada", "Bo"]


def test_a_tactic_beheads_a_felled_troll():
    game = against("Troll")
    game.gm(health.damage, "Troll", "12")
    game.gm(orders.give, None, "Ada", "attack", when="always")
    game.draw("Ada", 1, 2, 1)
    assert game["Troll"].dead


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "monster", [each.name for each in BUILT_IN.creatures if each.powers or each.traits.rises_unless]
)
def test_tactics_fight_each_special_to_the_end(monster, method):
    game, rng = against(monster, method, enemy_turns="auto"), random.Random(2)
    for name in ("Ada", "Bo"):
        game.edit(name, skill=8, weapon="Sword")
    for name in ("Ada", "Bo"):
        game.gm(orders.give, None, name, "attack", when="always", spend=True, rng=rng)
    for _ in range(60):
        if not (game[monster].standing and any(who.standing for who in game.table.party)):
            return
        game.gm(turns.draw, rng=rng)
    pytest.fail("the fight did not end")
