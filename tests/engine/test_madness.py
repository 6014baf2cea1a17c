"""Each d66 row, from onset to end."""

import pytest

from engine.content.builtin import ROWS
from engine.events.attack import Attacked
from engine.events.base import Audience
from engine.events.conditions import Afflicted
from engine.events.health import Damaged, Died
from engine.events.luck import LuckAsked
from engine.events.rolls import Tested
from engine.events.sanity import HorrorCalled
from engine.events.turns import Passed
from engine.retired import SPELLS
from engine.rules import (
    attack,
    conditions,
    downtime,
    encounter,
    gear,
    luck,
    madness,
    sanity,
    skill,
    turns,
)
from tests.support.dice import Scripted
from tests.support.game import ADA, END, GM

PASS, FAIL = [1, 2], [6, 6]
COVERED = set()


def rows(*numbers):
    COVERED.update(numbers)
    return pytest.mark.parametrize("row", numbers)


def wait(game, amount):
    return game.gm(downtime.pass_time, amount)


def loses_turn(fight):
    told = fight.draw("Ada", "Bo")
    return told.one(Passed).reason == "lost" and fight.up == ["Bo"]


def test_exactly_six_rows_become_permanent_on_a_six(game):
    stored, permanent = game.table, {1: set(), 6: set()}
    for row in ROWS:
        for face, found in permanent.items():
            game.table = stored
            game.gm(madness.madness, "Ada", str(row), rng=Scripted(face, seed=1))
            found.update(c.row for c in game["Ada"].conditions if c.until == "permanent")
    assert permanent[6] - permanent[1] == {22, 23, 24, 46, 52, 53}


@rows(11)
def test_fainting(fight, row):
    fight.mad("Ada", row, 2)
    assert loses_turn(fight)
    assert fight.gm(attack.attack, "Ada", character="Goblin", dice=[1, 1, 1]).of(Damaged)
    fight.draw(END)
    assert fight.conditions("Ada") == ["Fainting fit"]
    fight.draw(END)
    assert fight.conditions("Ada") == []


@rows(12)
def test_trembling(fight, row):
    fight.mad("Ada", row)
    assert fight.do(ADA, luck.luck, dice=PASS).one(Tested).target == 6
    assert fight.do(ADA, skill.skill, dice=PASS).one(Tested).target == 3
    assert fight.do(ADA, sanity.sanity, "0", dice=PASS).one(Tested).target == 5
    told = fight.do(ADA, attack.attack, "Goblin", dice=[4, 4, 3, 3])
    assert told.one(Attacked).outcome == "tie"
    assert "Trembling** ends" in fight.gm(encounter.end).text


@rows(13)
def test_panic(fight, row):
    fight.mad("Ada", row)
    assert "test your Luck or flee" in fight.draw("Ada").text
    fight.refuses("Luck first", ADA, attack.attack, "Goblin")
    assert fight.do(ADA, luck.luck, dice=PASS).beats == ["holds_firm"]
    fight.do(ADA, attack.attack, "Goblin", dice=[3, 3, 3, 3])
    fight.draw("Ada")
    assert fight.do(ADA, luck.luck, dice=FAIL).beats == ["flees"]
    fight.refuses("madness has taken", ADA, attack.attack, "Goblin")
    fight.draw(END)
    fight.draw("Ada")
    assert fight.draw("Bo").beats == ["declines", "flees"]
    assert fight["Ada"].luck.now == 6
    fight.gm(encounter.end)
    assert fight.conditions("Ada") == []


@rows(14)
def test_dumbstruck(fight, row):
    fight.do(ADA, gear.add, "sword, rope")
    fight.do(ADA, gear.fast, "sword")
    fight.mad("Ada", row, 1)
    assert [i.name for i in fight.table.ground + fight["Ada"].items] == ["sword", "rope"]
    assert loses_turn(fight)
    told = fight.gm(attack.attack, "Ada", character="Goblin", dice=[2, 1, 1])
    assert told.one(Attacked).defender.dice is None
    fight.draw(END)
    assert fight.conditions("Ada") == []


@rows(15, 55)
def test_harm_until_luck_passes(fight, row):
    damage_die, cost = ([], 1) if row == 15 else ([2], 6)
    fight.edit("Ada", weapon="Sword")
    fight.mad("Ada", row)
    fight.draw("Ada", *damage_die)
    assert fight.do(ADA, luck.luck, dice=FAIL).beats == ["still_afflicted"]
    fight.draw("Ada", *damage_die)
    fight.do(ADA, luck.luck, dice=PASS)
    fight.refuses("madness has taken", ADA, attack.attack, "Goblin")
    assert (fight["Ada"].stamina.now, fight.conditions("Ada")) == (20 - 2 * cost, [])


def test_an_impossible_luck_test_is_called_so(fight):
    fight.edit("Ada", luck=2)
    fight.mad("Ada", 15)
    assert "impossible" not in fight.draw("Ada").text
    assert "impossible" in fight.do(ADA, luck.luck, dice=FAIL).text
    assert "impossible" in fight.draw("Ada").text
    fight.gm(conditions.end, "Ada", "get them")
    assert fight.table.luck_tests == []


@rows(16)
def test_unburden(fight, row):
    fight.do(ADA, gear.add, "a, b, c, d")
    fight.mad("Ada", row)
    assert loses_turn(fight)
    fight.draw(END)
    assert [item.name for item in fight.table.ground] == ["a", "b", "c"]
    assert fight.draw(END).beats == ["huddles"]
    fight.gm(encounter.end)
    assert (fight.conditions("Ada"), len(fight.table.ground)) == ([], 4)


@rows(21, 25, 31, 32, 44, 45)
def test_permanent_until_the_gm_ends_it(game, row):
    assert "Width Doctor" in game.mad("Ada", row).text
    wait(game, "120 months")
    wait(game, "session")
    game.gm(downtime.rest, "safe", dice=[1] * 8)
    assert game.conditions("Ada") == [ROWS[row].name] and game["Ada"].modifier == 0
    game.refuses("Only the GM", ADA, conditions.end, "Ada", ROWS[row].name)
    game.gm(conditions.end, "Ada", ROWS[row].name)
    assert game.conditions("Ada") == []


@rows(22, 23, 24, 52, 53)
def test_for_some_days(game, row):
    game.mad("Ada", row, 3)
    wait(game, "71 hours")
    assert game.conditions("Ada") == [ROWS[row].name]
    target = game.do(ADA, luck.luck, dice=PASS).one(Tested).target
    assert target == {52: 7, 53: 4}.get(row, 8)
    wait(game, "1 hour")
    assert game.conditions("Ada") == []


@rows(26)
def test_hyperventilation_takes_the_next_turn_not_this_one(fight, row):
    fight.draw("Ada")
    fight.mad("Ada", row)
    assert fight.do(ADA, attack.attack, "Goblin", dice=[3] * 4).of(Attacked)
    assert loses_turn(fight) and fight.conditions("Ada") == []


def test_the_gm_calls_a_spasm_once_a_session(game):
    game.mad("Ada", 31)
    game.gm(luck.call, game["Ada"].id, 31)
    assert game.do(ADA, luck.luck, dice=FAIL).beats == ["spasm"]
    game.refuses("once a game session", GM, luck.call, game["Ada"].id, 31)
    wait(game, "session")
    assert game.gm(luck.call, game["Ada"].id, 31).of(LuckAsked)


@pytest.mark.parametrize(("row", "beat"), [(13, "flees"), (45, "sets_fire")])
def test_the_gm_calls_these_at_will(game, row, beat):
    game.mad("Ada", row)
    for _ in range(2):
        game.gm(luck.call, game["Ada"].id, row)
        assert game.do(ADA, luck.luck, dice=FAIL).beats == [beat]


def test_the_gm_plants_a_friends_gear(game):
    game.mad("Ada", 44)
    game.gm(gear.add, "spoon", "Bo")
    game.gm(gear.give, "spoon", "Ada", "Bo")
    assert [item.name for item in game["Ada"].items] == ["spoon"]


@rows(33, 34, 56)
def test_sanity_reshaped_with_no_further_d66(game, row):
    game.edit("Ada", sanity=-2)
    for _ in range(2):
        game.mad("Ada", row)
    pool = game["Ada"].sanity
    assert (pool.now, pool.max) == {33: (5, 5), 34: (0, 9), 56: (-2, 5)}[row]


@rows(35)
def test_cosmic_insight(game, row):
    game.mad("Ada", row, 3, 3)
    game.mad("Ada", row, 3, 3, 6, 6)
    assert game["Ada"].skills == {"Fire Bolt": 1, "Wall of Power": 1}
    game.edit("Ada", skills=", ".join(f"{spell} 1" for spell in SPELLS.values()))
    assert game.mad("Ada", row).beats == ["knows_all"]


@rows(36)
def test_berserk(fight, row):
    fight.mad("Ada", row, 1, 4)
    assert "must attack" in fight.draw("Ada").text
    assert fight.do(ADA, skill.skill, dice=PASS).one(Tested).target == 9
    fight.draw("Bo")
    assert fight["Ada"].current_skill == 5


@rows(41)
def test_vomiting_lasts_a_round_and_at_least_one_turn(fight, row):
    fight.mad("Ada", row)
    fight.draw(END)
    assert loses_turn(fight) and fight.conditions("Ada") == []
    fight.mad("Ada", row)
    assert loses_turn(fight) and fight.conditions("Ada") == ["Nervous vomiting"]
    fight.draw(END)
    assert (fight.conditions("Ada"), fight["Ada"].stamina.now) == ([], 18)


@rows(42)
def test_strangely_fine(game, row):
    before = game["Ada"]
    game.mad("Ada", row)
    assert game["Ada"] == before


@rows(43)
def test_teeth(game, row):
    game.mad("Ada", row, 4)
    game.mad("Ada", row, 2)
    assert game["Ada"].teeth_lost == 6


@rows(46)
def test_diet(game, row):
    game.mad("Ada", row, 1)
    wait(game, "36 hours")
    wait(game, "12 hours")
    assert game["Ada"].stamina.now == 18
    game.edit("Ada", stamina=40)
    wait(game, "3 months")
    assert (game["Ada"].stamina.now, game.conditions("Ada")) == (12, [])
    game.mad("Ada", row, 6)
    assert len(wait(game, "120 months").of(Damaged)) == 1
    assert game["Ada"].stamina.now == 1


@rows(51)
def test_laughter(game, row):
    game.mad("Ada", row, 5)
    wait(game, "299 minutes")
    assert game.conditions("Ada") == ["Hysterical laughter"]
    wait(game, "1 minute")
    assert game.conditions("Ada") == []
    game.mad("Ada", row, 6)
    assert game["Ada"].dead


@rows(54)
def test_mad_flight(fight, row):
    flight = fight.mad("Ada", row, 2).one(Afflicted).condition.id
    fight.refuses("Only the GM", ADA, madness.choose_flight, flight, None)
    fight.gm(madness.choose_flight, flight, None)
    fight.refuses("decided", GM, madness.choose_flight, flight, 4)
    fight.draw("Ada", 4)
    fight.draw("Ada", 5)
    fight.draw(END)
    assert (fight["Ada"].stamina.now, fight.conditions("Ada")) == (20 - 3 - 6, [])
    flight = fight.mad("Bo", row, 2).one(Afflicted).condition.id
    fight.gm(madness.choose_flight, flight, 6, dice=[1, 2, 3])
    fight.draw("Bo")
    assert fight["Bo"].stamina.now == 14


@rows(61)
def test_screaming_then_mute(game, row):
    game.mad("Ada", row, 6)
    wait(game, "5 days")
    assert game.conditions("Ada") == ["Screaming forever"]
    wait(game, "120 months")
    assert [(c.name, c.until) for c in game["Ada"].conditions] == [("Mute", "permanent")]


@rows(62)
def test_blindness(fight, row):
    fight.mad("Ada", row, 2)
    fight.draw("Ada")
    assert "Hysterical blindness" in fight.draw("Ada").text
    fight.draw(END)
    assert fight.conditions("Ada") == []


@rows(63)
def test_animal_scream(game, row):
    game.mad("Ada", row)
    game.mad("Ada", row)
    assert [(h.drain, h.waiting) for h in game.table.horrors] == [("0/d6", [game["Bo"].id])]
    wait(game, "scene")
    assert game.conditions("Ada") == []


@rows(64)
def test_it_cannot_be_unseen(game, row):
    game.mad("Ada", row)
    assert game["Ada"].luck.now == 8
    assert game.do(ADA, luck.luck, dice=PASS).beats == ["keeps_sight"]
    test = game.mad("Ada", row).one(LuckAsked).prompt.id
    game.do(ADA, luck.answer, test, decline=True, dice=[1, 2, 3])
    wait(game, "120 months")
    ada = game["Ada"]
    assert (ada.luck.now, ada.stamina.now, game.conditions("Ada")) == (7, 14, ["Blind"])


@rows(65)
def test_fugue(game, row):
    game.mad("Ada", row)
    wait(game, "3 months")
    wait(game, "scene")
    assert game.conditions("Ada") == ["Fugue state"]
    wait(game, "session")
    assert game.conditions("Ada") == []


@rows(66)
def test_scared_to_death(game, row):
    assert game.mad("Ada", row).one(Died).is_character and game["Ada"].dead


def test_rows_stack_and_a_repeat_keeps_the_longer(game):
    for row, days in ((52, 4), (52, 2), (53, 1), (53, 6), (53, 3)):
        game.mad("Ada", row, days)
    assert [(c.row, c.until, c.left) for c in game["Ada"].conditions] == [
        (52, "seconds", 4 * 86400),
        (53, "permanent", 0),
    ]
    assert game["Ada"].modifier == -5


def test_every_row_is_tested_above():
    assert COVERED == set(ROWS) == {10 * a + b for a in range(1, 7) for b in range(1, 7)}


def test_outside_an_encounter_panic_comes_before_each_action(game):
    game.mad("Ada", 13)
    for action, dice in ((skill.skill, PASS), (lambda t, c: attack.attack(t, c, "Bo"), [3] * 4)):
        assert game.do(ADA, action).of(LuckAsked)
        game.do(ADA, luck.luck, dice=PASS)
        assert not game.do(ADA, action, dice=dice).of(LuckAsked)


def test_a_turn_that_madness_has_begun_cannot_be_delayed(fight):
    fight.mad("Ada", 13)
    fight.draw("Ada")
    fight.refuses("under way", ADA, turns.delay, fight.stamp)


def test_fainting_takes_the_turn_in_which_it_strikes(fight):
    fight.draw("Ada")
    fight.mad("Ada", 11, 2)
    fight.refuses("losing turns", ADA, attack.attack, "Goblin")


def test_a_test_that_can_wait_does_not_hold_up_a_turn(fight):
    fight.mad("Ada", 64)
    fight.draw("Ada")
    fight.do(ADA, attack.attack, "Goblin", dice=[3] * 4)
    fight.gm(encounter.end)
    assert [test.reason for test in fight.table.luck_tests] == ["unseen"]


def test_the_turns_test_is_answered_before_an_older_one(fight):
    fight.mad("Ada", 64)
    fight.mad("Ada", 13)
    fight.draw("Ada")
    answers = [fight.do(ADA, luck.luck, dice=PASS).beats for _ in range(2)]
    assert answers == [["holds_firm"], ["keeps_sight"]]


def test_a_called_test_waits_once_for_each_madness_of_each_character(game):
    for name, row in (("Ada", 45), ("Ada", 31), ("Bo", 45)):
        game.mad(name, row)
        game.gm(luck.call, game[name].id, row)
    game.refuses("already", GM, luck.call, game["Ada"].id, 45)
    game.refuses("no longer", GM, luck.call, game["Bo"].id, 31)
    game.refuses("not yours", ADA, luck.answer, game.table.luck_tests[-1].id)


def test_going_blind_twice_leaves_one_blindness_and_other_conditions_alone(game):
    game.mad("Ada", 21)
    for _ in range(2):
        game.mad("Ada", 64)
        game.do(ADA, luck.luck, dice=[*FAIL, 1, 1, 1])
    assert game.conditions("Ada") == ["Wild eyed", "Blind"]


def test_a_scream_is_heard_by_all_though_the_test_was_secret(game):
    told = game.do(ADA, sanity.sanity, "8/8", secret=True, dice=[*PASS, 6, 3])
    assert told.one(Tested).audience is Audience.SECRET
    assert [type(event) for event in told if event.audience is Audience.TABLE][1:] == [HorrorCalled]


def test_the_madness_of_someone_hidden_runs_its_course_unseen(game):
    game.add("Spy", kind="henchman", stamina=20, hidden=True)
    game.gm(gear.add, "rope", "Spy")
    told = [*game.mad("Spy", 16), *game.mad("Spy", 26), *game.mad("Spy", 64)]
    told += game.gm(luck.answer, game.table.luck_tests[0].id, decline=True, dice=[1, 1, 1])
    assert {event.audience for event in told} == {Audience.GMS}
    assert "Spy" not in wait(game, "1 round").text
    assert (game["Spy"].items, game["Spy"].stamina.now) == ([], 17)
