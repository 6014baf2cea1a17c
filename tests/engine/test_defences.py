import random
from typing import get_args

import pytest

from engine.content.effects import DamageType, Effects
from engine.context import Stage
from engine.events.health import Damaged
from engine.mechanics import health as wounds
from engine.mechanics.hits import Hit
from engine.parsing.expressions import KINDS
from engine.rules import attack, bestiary, characters, conditions, gear, handling, health, spells
from engine.state.condition import Condition
from tests.support.game import ADA, END

WINS = [6, 5, 1, 2]


def summon(game, name):
    game.gm(bestiary.summon, name, rng=random.Random(1))


def lost(who):
    return who.stamina.max - who.stamina.now


def test_every_type_that_can_be_typed_can_be_resisted():
    assert get_args(DamageType) == KINDS


@pytest.mark.parametrize(
    ("traits", "hit", "taken"),
    [
        ({"immune": ("fire",)}, Hit((("fire", 7), ("cold", 3))), 3),
        ({"resists": ("fire", "cold")}, Hit((("fire", 7), ("cold", 3))), 4),
        ({"vulnerable": ("fire", "silver")}, Hit((("fire", 7),), silver=True), 14),
        ({"resists": ("fire",), "vulnerable": ("fire",)}, Hit((("fire", 7),)), 6),
        ({"immune": ("fire",), "vulnerable": ("fire",)}, Hit((("fire", 7),)), 0),
        ({"resists": ("nonmagical",)}, Hit((("slashing", 7), ("fire", 2)), silver=True), 5),
        ({"resists": ("nonmagical",)}, Hit((("slashing", 7),), magical=True), 7),
        ({"immune": ("nonmagical-nonsilver",)}, Hit((("piercing", 7),)), 0),
        ({"immune": ("nonmagical-nonsilver",)}, Hit((("piercing", 7),), silver=True), 7),
    ],
)
@pytest.mark.parametrize("held_as", ["trait", "condition", "both"])
def test_each_part_meets_the_defences(game, traits, hit, taken, held_as):
    ada, effects = game["Ada"], Effects(**traits)
    if held_as != "condition":
        ada.traits = effects
    if held_as != "trait":
        ada.conditions.append(Condition(id=9, name="Ward", until="scene", effects=effects))
    assert wounds.take(game.table, Stage(random.Random(1)), ada, hit) == lost(ada) == taken


@pytest.mark.parametrize("monster", ["Parchment Witch", "Living Dead"])
@pytest.mark.parametrize(
    ("kit", "weapon", "taken"),
    [
        ("sword", "sword", 4),
        ("Silver sword", "silver sword", 8),
        ("silvered knife", "knife", 4),
        ("quicksilver knife", "knife", 2),
        ("bow, 1 silver arrow", "bow", 4),
        ("bow, 1 arrow, 5 silver pence", "bow", 2),
    ],
)
def test_silver_does_double(game, monster, kit, weapon, taken):
    summon(game, monster)
    game.do(ADA, gear.add, kit)
    game.do(ADA, attack.attack, monster, weapon, dice=[*WINS, 1])
    assert lost(game[monster]) == taken


def test_silver_counts_in_defence_and_with_luck(game):
    summon(game, "Living Dead")
    game.do(ADA, gear.add, "silver sword")
    game.do(ADA, handling.equip, "silver sword")
    told = game.gm(attack.attack, "Ada", character="Living Dead", dice=[1, 2, 6, 5, 1])
    assert lost(game["Living Dead"]) == 8 and "vulnerable to silver" in told.text
    game.do(ADA, attack.seize, game.table.openings[0].id, dice=[1, 2])
    assert lost(game["Living Dead"]) == 12


def test_the_background_fears_silver_too(game):
    game.do(ADA, characters.take_background, "Ada", "Parchment Witch", rng=random.Random(1))
    game.gm(gear.add, "silver sword", "Bo")
    game.gm(attack.attack, "Ada", "silver sword", character="Bo", dice=[*WINS, 1])
    assert lost(game["Ada"]) == 8


def test_no_kind_of_fire_hurts_a_dragon(game):
    summon(game, "Dragon")
    game.edit("Ada", skills="Fire Bolt 3")
    told = game.gm(health.damage, "Dragon", "6 fire")
    assert told.one(Damaged).defences == (("immune", "fire"),) and "immune to fire" in told.text
    game.do(ADA, spells.cast, "Fire Bolt", "Dragon", dice=[1, 2, 6])
    game.gm(conditions.add, "Dragon", "Alight", effect="fire", damage="3 fire")
    game.start()
    assert len(game.draw(END, 6, 6, 4).of(Damaged)) == 2
    assert lost(game["Dragon"]) == 0
    game.gm(health.damage, "Dragon", "6 fire + 3 cold")
    assert lost(game["Dragon"]) == 3


def test_half_is_of_the_whole_roll(game):
    game.gm(health.damage, "Ada", "3 fire + 3 cold", half="Bo")
    assert (lost(game["Ada"]), lost(game["Bo"])) == (6, 3)
