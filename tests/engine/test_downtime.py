import pytest

from engine.context import Context
from engine.events.base import Audience
from engine.events.box import BoxOpened, BoxSecret
from engine.events.downtime import TimePassed
from engine.events.luck import LuckAsked
from engine.play import apply
from engine.rules import box, conditions, downtime, gear, health, luck, roster
from tests.support.dice import Scripted
from tests.support.game import ADA, END, GM, Game


def test_end_of_round_reports_what_hurt_and_what_ended(fight):
    fight.gm(conditions.add, "Ada", "Burning", "2 rounds", damage="d6")
    assert "takes **3** from Burning" in fight.draw(END, 3).text
    assert "Burning** ends for Ada" in fight.draw(END, 4).text
    assert fight["Ada"].stamina.now == 13


def test_someone_burnt_to_zero_has_a_round_in_which_to_be_healed(fight):
    fight.gm(conditions.add, "Ada", "Burning", "1 round", damage="20")
    fight.draw(END)
    assert not fight["Ada"].dead
    fight.draw(END)
    assert fight["Ada"].dead


@pytest.mark.parametrize(("system", "rounds"), [("troika", 1), ("5e", 10)])
def test_how_many_rounds_make_a_minute(system, rounds):
    game = Game.party(game=system)
    game.start()
    game.gm(conditions.add, "Ada", "Blessed", "1 minute")
    for _ in range(rounds):
        assert game.conditions("Ada") == ["Blessed"]
        game.draw(END)
    assert game.conditions("Ada") == []


def test_next_turn_counted_on_the_caster_crosses_end_of_round(fight):
    fight.draw("Ada")
    fight.gm(conditions.add, "Bo", "Warded", "next turn", whose="Ada")
    for token in ("Bo", END, "Ada"):
        fight.draw(token)
        assert fight.conditions("Bo") == ["Warded"]
    fight.draw(END)
    assert fight.conditions("Bo") == []


def test_when_the_caster_is_gone_the_bearers_turns_count(fight):
    fight.gm(conditions.add, "Bo", "Warded", "next turn", whose="Ada")
    fight.gm(roster.remove, "Ada")
    fight.draw("Bo")
    fight.draw(END)
    assert fight.conditions("Bo") == []


def test_bad_conditions(game):
    game.refuses("duration in turns", GM, conditions.add, "Bo", "Hex", "1 hour", whose="Ada")
    game.refuses("They have none", GM, conditions.end, "Bo", "Hex")
    for number in range(50):
        game.gm(conditions.add, "Bo", f"Hex {number}")
    game.refuses("50 conditions", GM, conditions.add, "Bo", "One more")


@pytest.mark.parametrize("step", ["1 turn", "1 round"])
def test_one_step_prompts_and_hurts(game, step):
    game.mad("Ada", 15)
    game.gm(conditions.add, "Bo", "Poison", "3 rounds", damage="2")
    assert game.gm(downtime.pass_time, step).of(LuckAsked)
    assert "declines" in game.gm(downtime.pass_time, step).beats
    assert (game["Ada"].stamina.now, game["Bo"].stamina.now) == (18, 16)
    assert game["Bo"].conditions[0].left == 1


def test_a_jump_ends_what_is_counted_in_turns_and_says_so(game):
    game.gm(conditions.add, "Bo", "Poison", "99 rounds", damage="2")
    assert "counted in turns or rounds" in game.gm(downtime.pass_time, "5 minutes").text
    assert (game.conditions("Bo"), game["Bo"].stamina.now, game.table.clock) == ([], 20, 300)


def test_the_dying_die_when_time_passes(game):
    game.gm(health.damage, "Ada", "20")
    game.gm(downtime.pass_time, "1 turn")
    assert game["Ada"].dead


@pytest.mark.parametrize(("place", "sanity"), [("safe", 7), ("rough", -1)])
def test_a_night(game, place, sanity):
    game.edit("Ada", stamina=5, luck=1, sanity=-1)
    game.do(ADA, gear.strain, 3)
    game.mad("Ada", 12)
    game.mad("Ada", 22, 1)
    game.gm(downtime.rest, place, "Ada", dice=[2, 3, 6, 6])
    ada = game["Ada"]
    assert (ada.stamina.now, ada.luck.now, ada.sanity.now, ada.strain) == (10, 8, sanity, 0)
    assert [(c.name, c.left) for c in ada.conditions] == [("Tongues", 16 * 3600)]


def test_a_5e_night_restores_all_hp():
    game = Game.party(game="5e")
    game.gm(health.damage, "Ada", "99")
    game.gm(downtime.rest, "rough", "Ada", dice=[1, 1])
    assert game["Ada"].stamina.now == 20


def test_a_breather_clears_only_strain(game):
    game.edit("Ada", stamina=5)
    game.do(ADA, gear.strain, 5)
    game.gm(downtime.rest, "breather", strain=2)
    assert game["Ada"].strain == 3
    game.gm(downtime.rest, "breather")
    assert (game["Ada"].strain, game["Ada"].stamina.now, game.table.clock) == (0, 5, 0)


def test_no_rest_or_jump_during_an_encounter(fight):
    fight.refuses("/encounter end", GM, downtime.rest, "breather")
    fight.refuses("/encounter end", GM, downtime.pass_time, "1 day")


@pytest.mark.parametrize(
    ("row", "dice", "secret"),
    [(1, [73], 73), (3, [], None), (5, [4, 5], 9), (6, [], None)],
)
def test_boxes_keep_their_gm_column_private(game, row, dice, secret):
    told = game.gm(box.open_box, "Ada", dice=[row, *dice])
    secrets = [(event.rolled, event.audience) for event in told.of(BoxSecret)]
    assert secrets == ([(secret, Audience.GMS)] if secret else [])
    assert "portal" not in told.text and "silverware" not in told.text


@pytest.mark.parametrize(
    ("dice", "beat", "dead"), [([1, 1], "ruby", False), ([6, 6], "fright", True)]
)
def test_the_head_in_the_box(game, dice, beat, dead):
    assert "illusion" not in game.gm(box.open_box, "Ada", 2).text
    assert (game.do(ADA, luck.luck, dice=dice).beats, game["Ada"].dead) == ([beat], dead)


def test_the_wax_is_sprung_once(game):
    wax = game.gm(box.open_box, None, 4).one(BoxSecret).waiting.id
    game.gm(box.spring, wax, game["Ada"].id, dice=[1])
    game.do(ADA, luck.luck, dice=[6, 6])
    assert game["Ada"].skill == 4
    game.refuses("already", GM, box.spring, wax)
    wax = game.gm(box.open_box, "Bo", 4).one(BoxSecret).waiting.id
    assert game.gm(box.spring, wax, dice=[2]).beats == ["lead_bar"]


def test_the_same_condition_again_replaces_the_first(game):
    game.gm(conditions.add, "Bo", "Hex", "5 rounds", modifier=-2)
    game.gm(conditions.add, "Bo", "HEX", "2 rounds", modifier=-1)
    assert [(c.left, c.modifier) for c in game["Bo"].conditions] == [(2, -1)]


def test_a_condition_on_a_group_passes_over_the_dead(game):
    game.add("Imp", count=3)
    game.edit("Imp 2", dead=True)
    game.gm(conditions.add, "Imp", "Slowed", "d6 rounds", dice=[4])
    assert [[c.left for c in game[f"Imp {n}"].conditions] for n in (1, 2, 3)] == [[4], [], [4]]
    game.refuses("is down", GM, conditions.add, "Imp 2", "Slowed")


def test_time_adds_up_whether_it_is_rolled_or_counted_in_rounds():
    game = Game.party(game="5e")
    game.gm(downtime.pass_time, "d6 minutes", dice=[2])
    game.gm(downtime.pass_time, "3 rounds")
    assert game.table.clock == 2 * 60 + 3 * 6


def test_a_jump_kills_the_dying_and_ends_what_lasts_for_turns(game):
    game.gm(health.damage, "Ada", "20")
    game.gm(conditions.add, "Bo", "Blessed", "99 turns")
    game.gm(downtime.pass_time, "1 hour")
    assert (game["Ada"].dead, game.conditions("Bo")) == (True, [])


def test_a_jump_does_not_hint_at_a_hidden_enemys_condition(game):
    game.add("Lurker", hidden=True)
    game.gm(conditions.add, "Lurker", "Slowed", "9 rounds")
    assert not game.gm(downtime.pass_time, "1 hour").one(TimePassed).cut_short


def test_a_step_spares_the_away_and_the_senseless_their_madness(game):
    game.mad("Ada", 15)
    game.mad("Bo", 15)
    game.edit("Ada", away=True)
    game.gm(conditions.add, "Bo", "Stunned", "1 turn", loses_turns=True)
    game.gm(downtime.pass_time, "1 turn")
    assert (game["Ada"].stamina.now, game["Bo"].stamina.now) == (20, 20)
    assert not game["Bo"].incapacity


def test_a_rest_is_not_for_enemies_or_the_away(game):
    game.add("Ogre")
    game.edit("Bo", away=True)
    for name in game.names:
        game.gm(gear.strain, 2, name)
    game.gm(downtime.rest, "breather", strain=1)
    assert [who.strain for who in game.table.combatants] == [1, 2, 2]


def test_a_lone_character_is_taken_to_open_the_box(game):
    assert game.gm(box.open_box, dice=[3]).one(BoxOpened).opener is None
    game.edit("Ada", away=True)
    assert game.gm(box.open_box, dice=[3]).one(BoxOpened).opener == "Bo"


def test_the_head_waits_for_the_gm_to_say_who_opened_it(game):
    head = game.gm(box.open_box, None, 2).one(BoxSecret).waiting.id
    game.gm(box.spring, head, game["Bo"].id)
    assert [(test.who, test.reason) for test in game.table.luck_tests] == [(game["Bo"].id, "head")]


@pytest.mark.parametrize(("row", "discreet"), [(6, True), (None, False)])
def test_the_table_cannot_see_that_the_gm_chose_the_boxs_row(game, row, discreet):
    ctx = Context(GM, Scripted(6))
    apply(game.table, ctx, lambda table, _: box.open_box(table, ctx, "Ada", row))
    assert ctx.discreet == discreet
