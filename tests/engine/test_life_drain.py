"""Actions that lower maximum HP."""

import pytest

from engine.acts.kinds import Seize
from engine.content.actions import Action, LifeDrain, Save
from engine.content.builtin import BUILT_IN
from engine.content.effects import Effects
from engine.importing.rules_text import actions
from engine.rules import acting, attack, downtime, roster
from tests.support import fifth
from tests.support.game import ADA, BO

TOUCH = Action("Touch", 5, "9 necrotic", drains=LifeDrain(save=Save("con", 14)))
BITE = Action("Bite", 5, "4 piercing + 6 necrotic", leeches="all", drains=LifeDrain("necrotic"))
KISS = Action("Kiss", damage="10 psychic", save=Save("con", 15, half=True), drains=LifeDrain())
SLAM = Action("Slam", 5, "22 bludgeoning", drains=LifeDrain(lasts="until ended"))
HITS, FAILS, SAVES = 15, 1, 19


@pytest.fixture
def game():
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "wizard")  # 32 HP, AC 12
    fifth.hero(game, "Bo", BO, "fighter")  # 44 HP
    fifth.foe(game, "Shade", actions=(TOUCH, BITE, KISS, SLAM))
    return game


def use(game, action, *dice, on="Bo"):
    return game.gm(attack.attack, on, action, character="Shade", dice=dice)


def hp(game, name="Bo"):
    return game[name].stamina.now, game[name].stamina.max


def test_failed_saves_add_up_until_a_night_gives_it_all_back(game):
    use(game, "Touch", HITS, SAVES)
    assert hp(game) == (35, 44)
    use(game, "Touch", HITS, FAILS)
    told = use(game, "Touch", HITS, FAILS)
    assert hp(game) == (17, 26) and game.conditions("Bo") == ["Drained"]
    assert "−18 maximum HP" in told.text and "14" not in told.text
    game.gm(downtime.rest, "short")
    assert hp(game) == (17, 26)
    game.gm(downtime.rest, "safe", rng=fifth.Always(1))
    assert hp(game) == (44, 44) and not game.conditions("Bo")


def test_only_the_named_part_that_got_through_drains_and_heals(game):
    game["Bo"].traits, game["Shade"].stamina.now = Effects(resists=("necrotic",)), 50
    use(game, "Bite", HITS)
    assert hp(game) == (37, 41) and hp(game, "Shade") == (53, 100)


def test_half_damage_drains_half(game):
    use(game, "Kiss", SAVES)
    assert hp(game) == (39, 39)


@pytest.mark.parametrize(("death_saves", "dead"), [("on", True), ("off", False)])
def test_a_maximum_of_0_kills_where_people_die_by_themselves(game, death_saves, dead):
    game.table.settings.death_saves = death_saves
    use(game, "Slam", HITS)
    game.gm(downtime.rest, "safe", rng=fifth.Always(1))
    assert hp(game) == (22, 22)
    use(game, "Slam", HITS)
    assert (game["Bo"].stamina.now, game["Bo"].dead) == (0, dead)


def test_shield_takes_back_its_own_drain_and_no_other(game):
    use(game, "Bite", 19, on="Ada")
    use(game, "Bite", 8, on="Ada")
    assert hp(game, "Ada") == (12, 20)
    game.do(ADA, acting.tap, Seize(game["Ada"].id, opening=game.table.openings[0].id))
    assert hp(game, "Ada") == (22, 26)


def test_a_mobs_fallen_stay_fallen(game):
    game.gm(roster.mob, "Rats", 10, 3, rng=fifth.Always(1))
    game["Rats"].ac = 10
    _, most = hp(game, "Rats")
    use(game, "Bite", HITS, on="Rats")
    assert hp(game, "Rats") == (most - 10, most)


def test_the_srds_are_read_from_their_text():
    found = {
        monster.name: each.drains
        for monster in BUILT_IN.monsters["5e"]
        for each in monster.sheet.actions
        if each.drains
    }
    assert len(found) == 8 and found["Wraith"] == LifeDrain(save=Save("con", 14))
    assert found["Clay Golem"] == LifeDrain(save=Save("con", 15), lasts="until ended")
    assert found["Vampire Spawn"] == LifeDrain("necrotic")


@pytest.mark.parametrize(
    "before",
    [
        "If the target is asleep, it wakes.",
        "The target must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) psychic damage.",
    ],
)
def test_a_drain_that_may_hang_on_something_else_stays_a_reminder(before):
    drain = "Its hit point maximum is reduced by an amount equal to the damage taken."
    text = f"Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) cold damage. {before} {drain}"
    action, unread = actions.read(Action("Touch"), text, "Shade", [])
    assert action.drains is None and drain in unread
