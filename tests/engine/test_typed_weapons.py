"""What a typed 5e attack's name says of it."""

import pytest

from engine.parsing import attacks
from engine.rules import attack, conditions, health
from tests.support import fifth
from tests.support.fifth import hp
from tests.support.game import ADA


@pytest.fixture
def game():
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "rogue")
    fifth.foe(game, "Wolfman", immune=("nonmagical-nonsilver",))
    fifth.foe(game, "Wisp", resists=("nonmagical",))
    return game


@pytest.mark.parametrize(
    ("name", "wolfman", "wisp"),
    [
        ("Mace", 0, 4),
        ("Quicksilver mace", 0, 4),
        ("Silvered mace", 8, 4),
        ("+1 Mace", 8, 8),
        ("Mace +2", 8, 8),
        ("Mace (+1)", 8, 8),
        ("Magical mace", 8, 8),
    ],
)
def test_magic_and_silver_get_through(game, name, wolfman, wisp):
    game.edit("Ada", attacks=f"{name} +6: 8 bludgeoning")
    game.do(ADA, attack.attack, "Wolfman", name, dice=[15])
    game.do(ADA, attack.attack, "Wisp", name, dice=[15])
    assert (100 - hp(game, "Wolfman"), 100 - hp(game, "Wisp")) == (wolfman, wisp)


def test_so_does_a_one_off(game):
    game.do(ADA, attack.attack, "Wolfman", "silver fork", damage="3 piercing", dice=[15])
    assert hp(game, "Wolfman") == 97


@pytest.mark.parametrize(
    ("after", "lost"), [("", 0), (" magical", 8), (" silvered", 8), (" for taking the silver", 0)]
)
def test_and_typed_damage(game, after, lost):
    game.gm(health.damage, "Wolfman", f"8 slashing{after}")
    assert hp(game, "Wolfman") == 100 - lost


@pytest.mark.parametrize(
    ("typed", "lost"), [("8 fire from the trap", 0), ("8 magical fire", 0), ("8 by the fire", 8)]
)
def test_a_comment_does_not_hide_the_type(game, typed, lost):
    fifth.foe(game, "Imp", immune=("fire",))
    game.gm(health.damage, "Imp", typed)
    assert hp(game, "Imp") == 100 - lost


def test_a_rogues_new_rapier_makes_sneak_attacks(game):
    game.edit("Ada", attacks="Rapier +1 +7: 5 piercing")
    told = game.do(ADA, attack.attack, "Wisp", edge="advantage", dice=[15, 15, 1, 1, 1])
    assert hp(game, "Wisp") == 92 and told.text.endswith("· with Sneak Attack")


def test_a_typed_bow_is_ranged(game):
    game.edit("Ada", attacks="Heavy crossbow +1 +7: 5 piercing")
    game.gm(conditions.add, "Wisp", "prone")
    assert "disadvantage: Prone" in game.do(ADA, attack.attack, "Wisp", dice=[15, 2]).text


@pytest.mark.parametrize(
    ("typed", "name", "bonus"),
    [
        ("Sword +1: +6 to hit, d8+4", "Sword +1", 6),
        ("Sword +1 +6: d8+4", "Sword +1", 6),
        ("Sword +1: d8+4", "Sword", 1),
        ("Sword +3 +4", "Sword", 3),
    ],
)
def test_an_enchantment_is_told_from_the_bonus(typed, name, bonus):
    read = attacks.one(typed)
    assert (read.name, read.bonus) == (name, bonus) and attacks.one(str(read)) == read
