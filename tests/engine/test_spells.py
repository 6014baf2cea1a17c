import random
from fractions import Fraction

import pytest

from engine.content.builtin import BUILT_IN
from engine.context import Context
from engine.events.declare import Declared
from engine.events.health import Damaged, Paid
from engine.events.spells import Cast, Mishapped
from engine.rules import (
    attack,
    declare,
    downtime,
    gear,
    health,
    luck,
    spells,
    tables,
)
from engine.views import odds
from tests.support.dice import Scripted, exact
from tests.support.game import ADA, BO

WORKS, FAILS, OOPS = [1, 2], [6, 5], [6, 6]
SUCCUMBS, RESISTS = [6, 5], [1, 2]
WIN = [5, 4, 2, 3]


@pytest.fixture
def tower(game):
    game.edit("Ada", skills=", ".join(f"{spell.name} 2" for spell in BUILT_IN.spells))
    game.add("Ogre", stamina=40, armour=1)
    return game


def cast(game, spell, targets=None, *dice, **options):
    return game.do(ADA, spells.cast, spell, targets, dice=dice, **options)


def oops(game, row, *dice):
    return cast(game, "Jolt", "Ogre", *OOPS, *divmod(row, 10), *dice)


def stamina(game, name):
    return game[name].stamina.now


def wait(game, amount):
    return game.gm(downtime.pass_time, amount)


@pytest.mark.parametrize("spell", list(BUILT_IN.spells), ids=lambda spell: spell.id)
def test_every_spell_is_cast(tower, spell):
    assert len(list(BUILT_IN.spells)) == 74
    cost = 4 if spell.name == "Undo" else None
    rng = Scripted(*([4, 5] if spell.rite == "raising" else WORKS), seed=1)
    if spell.rite == "raising":
        tower.edit("Ogre", dead=True)
    told = tower.do(ADA, spells.cast, spell.name.upper(), "Ogre", cost, rng=rng, confirmed=True)
    assert told.one(Cast).passed and spell.name in tower["Ada"].ticks
    assert sum(paid.amount for paid in told.of(Paid)) == (cost or spell.cost)
    if spell.lasts and not spell.resist:
        assert spell.name in tower.conditions("Ada" if spell.reach == "caster" else "Ogre")


@pytest.mark.parametrize("row", BUILT_IN.mishaps.by_roll)
def test_every_mishap_happens(tower, row):
    assert len(BUILT_IN.mishaps.by_roll) == 36
    told = tower.do(ADA, spells.cast, "Jolt", "Ogre", rng=Scripted(*OOPS, *divmod(row, 10), seed=1))
    assert told.one(Mishapped).row == row and not tower["Ada"].ticks


def test_the_cost_is_paid_pass_or_fail(tower):
    cast(tower, "Teleport", None, *FAILS)
    assert (stamina(tower, "Ada"), tower["Ada"].ticks) == (10, {})
    tower.refuses("leave them dying", ADA, spells.cast, "Teleport")
    cast(tower, "Teleport", None, *WORKS, confirmed=True)
    assert stamina(tower, "Ada") == 0


def test_refusals(tower):
    tower.refuses("no spell called", ADA, spells.cast, "Abracadabra")
    tower.refuses("Nobody here", ADA, spells.cast, "Jolt", "Troll")
    tower.refuses("Whom is Jolt for", ADA, spells.cast, "Jolt")
    tower.refuses("one target", ADA, spells.cast, "Jolt", "Ogre, Bo")
    tower.refuses("no plasmic core", ADA, spells.cast, "Light", core=True)
    tower.refuses("does not know", BO, spells.cast, "Light")
    tower.refuses("vanishes for ever", ADA, spells.cast, "Zed")


def test_a_spell_in_no_pack_takes_a_cost(tower):
    assert tower.do(BO, spells.cast, "Abracadabra", cost=3, dice=[2, 3]).one(Cast).passed
    assert stamina(tower, "Bo") == 17


def test_an_enemy_pays_nothing_and_a_character_is_asked(tower):
    tower.gm(spells.cast, "Starry Orb", "Ada, Bo", character="Ogre", dice=WORKS)
    call = tower.table.luck_tests[0].call
    assert "Still to test: Bo" in tower.do(ADA, luck.answer_call, call, dice=RESISTS).text
    tower.refuses("no test", ADA, luck.answer_call, call)
    tower.do(BO, luck.answer_call, call, True)
    assert (stamina(tower, "Ogre"), tower["Ada"].incapacity) == (40, None)
    assert tower["Bo"].incapacity and tower["Bo"].luck.now == 8
    wait(tower, "3 minutes")
    assert not tower["Bo"].conditions


def test_a_core_pays_and_an_oops_then_kills(tower):
    tower.do(ADA, gear.add, "2 plasmic cores")
    cast(tower, "Teleport", None, *WORKS, core=True)
    assert (stamina(tower, "Ada"), tower["Ada"].items[0].count) == (20, 1)
    cast(tower, "Light", None, *OOPS, 1, 6, core=True)
    assert tower["Ada"].dead


@pytest.mark.parametrize(
    ("spell", "row", "armour"), [("Fire Bolt", "3 3 5 7 9 12", 1), ("Jolt", "2 2 3 3 5 7", 0)]
)
def test_bolts(tower, spell, row, armour):
    dealt = [cast(tower, spell, "Ogre", *WORKS, n).one(Damaged).amount for n in range(1, 7)]
    assert dealt[armour:] == [int(n) for n in row.split()][: 6 - armour]


def test_leech(tower):
    tower.gm(health.damage, "Ada", "8")
    cast(tower, "Leech", "Ogre", *WORKS, 4, 5)
    assert (stamina(tower, "Ogre"), stamina(tower, "Ada")) == (31, 14)


def test_explode_weakens_with_distance(tower):
    cast(tower, "Explode", "Ogre", *WORKS, 3)
    near, _, far = (fallout.id for fallout in tower.table.fallout)
    tower.refuses("Only the GM", ADA, spells.catch, near, [2])
    tower.gm(spells.catch, near, [2], dice=[3])
    tower.gm(spells.catch, far, [2], dice=[3])
    assert (stamina(tower, "Ogre"), stamina(tower, "Bo")) == (28, 9)


def test_affix(tower):
    cast(tower, "Affix", "Ogre", *WORKS)
    tower.gm(health.damage, "Ogre", "9")
    assert tower["Ogre"].incapacity and stamina(tower, "Ogre") == 40
    wait(tower, "3 minutes")
    tower.gm(health.damage, "Ogre", "9")
    assert stamina(tower, "Ogre") == 31


@pytest.mark.parametrize(
    ("spell", "target", "stat", "during"),
    [("Befuddle", "Bo", "modifier", -1), ("Ironhand", "Bo", "current_skill", 6)],
)
def test_three_minutes_of_a_changed_number(tower, spell, target, stat, during):
    before = getattr(tower[target], stat)
    cast(tower, spell, target, *WORKS)
    wait(tower, "2 minutes")
    assert getattr(tower[target], stat) == during
    wait(tower, "1 minute")
    assert getattr(tower[target], stat) == before


def test_sentry_lasts_until_it_is_undone(tower):
    cast(tower, "Sentry", None, *WORKS)
    wait(tower, "1 year")
    cast(tower, "Undo", "Ada", *WORKS, 3, 4, 3, 3)
    assert tower["Ada"].modifier == -1
    cast(tower, "Undo", "Ada", *WORKS, 4, 4, 3, 3)
    assert (tower["Ada"].modifier, stamina(tower, "Ada")) == (0, 15)


def test_sleep_lasts_until_a_wound(tower):
    cast(tower, "Sleep", "Ogre", *WORKS, *RESISTS)
    assert not tower["Ogre"].incapacity
    cast(tower, "Sleep", "Ogre", *WORKS, *SUCCUMBS)
    assert tower["Ogre"].incapacity
    tower.do(BO, attack.attack, "Ogre", dice=[1, 2, 1])
    assert not tower["Ogre"].incapacity


def test_drown(tower):
    cast(tower, "Drown", "Ogre", *WORKS, *SUCCUMBS)
    tower.gm(downtime.pass_time, "1 round", dice=[*SUCCUMBS, 2])
    tower.gm(downtime.pass_time, "1 round", dice=[*SUCCUMBS, 2, 3])
    assert tower["Ogre"].incapacity and stamina(tower, "Ogre") == 33
    tower.gm(downtime.pass_time, "1 round", dice=RESISTS)
    assert not tower["Ogre"].conditions


def test_hurricane_strikes_again_each_turn(tower):
    cast(tower, "Hurricane", "Ogre", *WORKS, *RESISTS)
    assert not tower["Ogre"].prone
    tower.gm(downtime.pass_time, "1 round", dice=[*SUCCUMBS, 3])
    assert tower["Ogre"].prone and stamina(tower, "Ogre") == 37
    wait(tower, "9 minutes")
    assert tower.conditions("Ogre") == ["Knocked down"]


def test_mirror_selves(tower):
    cast(tower, "Mirror Selves", None, *WORKS)
    tower.gm(attack.attack, "Ada", character="Ogre", dice=[*WIN, 2])
    tower.gm(attack.attack, "Ada", character="Ogre", dice=[*WIN, 1, 6])
    assert stamina(tower, "Ada") == 14
    wait(tower, "12 minutes")
    assert not tower["Ada"].conditions


def test_callous_strike(tower):
    tower.edit("Ada", weapon="Sword")
    cast(tower, "Callous Strike", "Ogre", *WORKS, *WIN, 3)
    assert stamina(tower, "Ogre") == 34


def test_exorcism(tower):
    assert "cast out" in cast(tower, "Exorcism", "Ogre", *WORKS, *WIN).text
    cast(tower, "Exorcism", "Ogre", *WORKS, 1, 1, 1, 2)
    assert tower.conditions("Ada") == ["Possessed"]


@pytest.mark.parametrize(
    ("dice", "said"), [((2, 3), "fails"), ((3, 3), "bursts"), ((4, 4), "a day."), ((5, 5), "good.")]
)
def test_posthumous_vitality(tower, dice, said):
    told = cast(tower, "Posthumous Vitality", None, *dice)
    assert any(said in line for line in told.text.splitlines() if "Roll 2d6" not in line)
    assert bool(tower["Ada"].ticks) == (said != "fails")


def test_illusion_costs_for_each_viewer(tower):
    cast(tower, "Illusion", "Ogre, Bo", *FAILS)
    assert stamina(tower, "Ada") == 16


def test_the_mute_are_warned(tower):
    tower.mad("Ada", 23, 1)
    assert "cannot speak" in cast(tower, "Light", None, *WORKS).text


@pytest.mark.parametrize(("row", "total", "after_an_hour"), [(15, 3, 3), (55, 5, 5), (62, 3, 7)])
def test_mishaps_that_hinder_casting(tower, row, total, after_an_hour):
    oops(tower, row)
    assert cast(tower, "Open", None, *FAILS).one(Cast).total == total
    wait(tower, "1 hour")
    assert cast(tower, "Open", None, *FAILS).one(Cast).total == after_an_hour


def test_butterflies(tower):
    tower.do(ADA, gear.add, "9 silver pence, rope")
    oops(tower, 21)
    assert [item.name for item in tower["Ada"].items] == ["rope"]


def test_orcs_and_gremlins(tower):
    oops(tower, 22)
    oops(tower, 22)
    oops(tower, 54, 2)
    wait(tower, "1 turn")
    tower.gm(downtime.pass_time, "1 turn", dice=[2])
    assert tower.names[3:] == ["Orc", "Orc 1", "Gremlin 1", "Gremlin 2"]
    assert (tower["Orc"].weapon, stamina(tower, "Orc")) == ("Club", 8)


def test_vanishing_is_past_luck(tower):
    tower.gm(tables.settings, luck_versus_death="on")
    assert "gone for ever" in oops(tower, 33).text
    assert tower["Ada"].dead and not tower.table.luck_tests


def test_a_swollen_head(tower):
    oops(tower, 42)
    tower.gm(health.damage, "Ada", "4")
    assert not tower.table.luck_tests
    tower.gm(health.damage, "Ada", "5")
    tower.do(ADA, luck.luck, dice=SUCCUMBS)
    tower.gm(spells.catch, tower.table.fallout[0].id, [2], dice=[3, 4])
    assert tower["Ada"].dead and stamina(tower, "Bo") == 13


def test_a_boneless_bystander(tower):
    oops(tower, 46, 1, 3)
    wait(tower, "2 hours")
    assert tower["Bo"].incapacity
    wait(tower, "1 hour")
    assert not tower["Bo"].incapacity


def test_the_wrong_spell_hits_the_same_target(tower):
    oops(tower, 63, 4, 6, 3, 3, 6)
    assert stamina(tower, "Ogre") == 31


def test_a_foul_mouth_cannot_cast(tower):
    oops(tower, 64, 2)
    tower.refuses("cannot cast until", ADA, spells.cast, "Light")
    wait(tower, "2 hours")
    assert cast(tower, "Light", None, *WORKS).one(Cast).passed


def test_a_sneeze(tower):
    oops(tower, 65)
    tower.gm(spells.catch, tower.table.fallout[0].id, [2, 3], dice=[*SUCCUMBS, 4])
    tower.do(BO, luck.luck, dice=RESISTS)
    assert (tower["Ogre"].prone, stamina(tower, "Ogre"), tower["Bo"].prone) == (True, 36, False)


@pytest.mark.parametrize(("total", "ways"), [(1, 1), (2, 1), (7, 21), (11, 35), (14, 35)])
def test_the_odds_of_casting(game, total, ways):
    game.edit("Ada", skill=0, skills=f"Open {total}")
    before = game.table

    def works(rng):
        game.table = before
        faces = Scripted(rng.randint(1, 6), rng.randint(1, 6), seed=1)
        return game.do(ADA, spells.cast, "Open", rng=faces).one(Cast).passed

    shown = odds.odds(before, Context(ADA, random.Random()), None, None, "open").spell
    assert exact(works)[True] == shown.works == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("action", "magic"),
    [("Jolt the ogre", True), ("I hurl a fire bolt", True), ("Kick it open", False)],
)
def test_declaring_a_known_spell_is_magic(tower, action, magic):
    tower.start("inventory")
    assert tower.do(ADA, declare.declare, action).one(Declared).magic == magic
