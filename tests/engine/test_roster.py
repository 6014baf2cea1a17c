import pytest

from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.edit import Edited, Fact
from engine.events.roster import Briefed, Moved
from engine.events.tables import SettingsShown
from engine.rules import characters, edit, gear, health, luck, roster, sanity, tables
from tests.support.dice import Scripted
from tests.support.game import ADA, BO, GM, STRANGER, Game


def test_join_rolls_what_is_not_typed():
    game = Game()
    game.do(ADA, characters.join, "Ada", luck=9, dice=[3, 1, 2, 6])
    ada = game["Ada"]
    assert (ada.skill, ada.stamina.max, ada.luck.max, ada.sanity.max) == (6, 15, 9, 12)
    assert (ada.initiative, ada.weapon, ada.armour, ada.owner) == (2, "Unarmed", 0, ADA)


def test_only_a_gm_joins_for_another(game):
    game.refuses("Only the GM", ADA, characters.join, "Cy", player=BO)
    game.gm(characters.join, "Cy", 9, 9, 9, 9, player=BO)
    assert game["Cy"].owner == BO


def test_removing_dan_leaves_daniel(game):
    game.add("Daniel")
    game.add("Dan")
    game.gm(roster.remove, "dan")
    assert game.names == ["Ada", "Bo", "Daniel"]


def test_groups_are_numbered_on_and_named_as_one(game):
    game.add("Goblin", count=2)
    game.add("goblin")
    assert game.names[2:] == ["Goblin 1", "Goblin 2", "Goblin 3"]
    game.edit("goblin", skill=7, rename="Imp")
    assert [(w.name, w.skill) for w in game.table.combatants[2:]] == [
        (f"Imp {n}", 7) for n in (1, 2, 3)
    ]
    game.gm(roster.remove, "imp 2")
    game.gm(roster.remove, "im")
    assert game.names == ["Ada", "Bo"]


def test_a_name_taken_by_someone_hidden_does_not_give_them_away(game):
    game.add("Spy", hidden=True)
    game.add("Goblin", count=2, hidden=True)
    assert "Spy 2" not in game.join("spy", ADA).text
    assert "Goblin 1 and Goblin 2" in game.add("Goblin", count=2).text
    assert {w.name for w in game.table.combatants if w.hidden} == {"Spy 2", "Goblin 3", "Goblin 4"}
    game.refuses("Hidden now: Spy 2", GM, roster.reveal, "Spy")


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"name": " ADA "}, "already"),
        ({"name": "x" * 61}, "60 characters"),
        ({"name": "x" * 60, "count": 2}, "60 characters"),
        ({"name": "\u200b "}, "blank"),
        ({"count": 199}, "200 combatants"),
        ({"count": 0}, "from 1 to 200"),
        ({"initiative": 51}, "from 0 to 50"),
        ({"stamina": 10_000}, "9,999"),
        ({"armour": 5}, "from 0 to 4"),
        ({"weapon": "spoon"}, "not a weapon"),
        ({"owner": ADA}, "kind:henchman"),
        ({"kind": "henchman", "load": 3}, "carries items"),
    ],
)
def test_bad_additions(game, options, because):
    game.refuses(because, GM, roster.add, **{"name": "Imp"} | options)


def test_players_edit_their_own_but_not_everything(game):
    assert "Sword" in game.edit("Ada", ADA, weapon="sw", skills="Climb 2, Swim 1").text
    game.edit("Ada", ADA, skills="climb 0")
    assert game["Ada"].skills == {"Swim": 1}
    for name, edits in (("Bo", {"skill": 9}), ("Ada", {"initiative": 9}), ("Ada", {"slots": 20})):
        game.refuses("not yours|Only the GM", ADA, edit.edit, name, edit.Edits(**edits))
    game.refuses("not yours", ADA, roster.remove, "Bo")


def test_a_stat_and_its_maximum_stay_in_step(game):
    game.edit("Ada", stamina=25, max_sanity=4)
    assert (game["Ada"].stamina.max, game["Ada"].sanity.now) == (25, 4)
    with pytest.raises(RuleError, match="maximum of 3"):
        game.edit("Ada", luck=5, max_luck=3)


def test_with_several_characters_the_default_is_whose_turn_it_is(game):
    game.join("Al", ADA)
    game.refuses("Ada or Al", ADA, luck.luck)
    game.start()
    game.draw("Al")
    game.do(ADA, luck.luck, dice=[1, 1])
    assert (game["Ada"].luck.now, game["Al"].luck.now) == (8, 7)
    game.refuses("/join", STRANGER, sanity.sanity)


def test_the_first_to_need_it_becomes_gm():
    game = Game()
    game.table.gms = []
    game.refuses("has none yet", ADA, sanity.horror, "Ghost")
    assert "now the GM" in game.do(BO, roster.add, "Imp").text
    game.refuses("Only the GM", ADA, roster.add, "Ogre")
    game.do(BO, tables.set_gm, ADA)
    game.do(ADA, tables.set_gm, BO, remove=True)
    assert game.table.gms == [ADA]


def test_someone_hidden_leaves_nothing_on_the_ground(game):
    game.add("Spy", kind="henchman", hidden=True)
    game.gm(gear.add, "Spy's dagger", "Spy")
    game.gm(roster.remove, "Spy")
    assert game.table.ground == []


def test_setting_a_stat_to_what_it_is_goes_through(game):
    assert "as before" in game.edit("Ada", ADA, skill=5).text


def heard(told, kind):
    return [event.audience for event in told.of(kind)]


def test_of_an_enemys_changes_the_table_hears_only_name_state_and_iv(game):
    game.add("Ogre", stamina=10)
    game.start("inventory")
    told = game.edit("Ogre", rename="Troll", stamina=3, skill=9, load=1)
    assert {event.audience: set(event.changes) for event in told.of(Edited)} == {
        Audience.TABLE: {
            (Fact.NAME, "Ogre", "Troll"),
            (Fact.STATE, "unhurt", "badly hurt"),
            (Fact.IV, 5, 9),
        },
        Audience.GMS: {(Fact.STAMINA, (10, 10), (3, 10)), (Fact.SKILL, 5, 9), (Fact.LOAD, 5, 1)},
    }


def test_hiding_is_private_and_so_is_a_change_made_while_revealing(game):
    game.add("Guard", kind="henchman")
    told = game.edit("Guard", hidden=True, skill=6)
    assert {event.audience for event in told} == {Audience.GMS}
    told = game.edit("Guard", hidden=False, skill=7)
    assert heard(told, Edited) == [Audience.GMS]
    assert (told.one(Moved).how, told.one(Moved).audience) == ("revealed", Audience.TABLE)
    game.refuses("cannot be hidden", GM, edit.edit, "Ada", edit.Edits(hidden=True))


def test_an_enemys_typed_stats_go_to_the_gm_alone(game):
    assert heard(game.add("Ogre", skill=9), Briefed) == [Audience.GMS]
    assert heard(game.add("Imp"), Briefed) == []
    assert game["Ogre"].skill == 9


@pytest.mark.parametrize("move", [(roster.add, "Lurker"), (roster.mob, "Rats", 2, 1)])
def test_becoming_gm_by_adding_someone_hidden_is_not_announced(move):
    game = Game()
    game.table.gms = []
    assert {event.audience for event in game.do(BO, *move, hidden=True)} == {Audience.GMS}


def test_a_group_is_revealed_and_removed_without_counting_the_hidden(game):
    game.add("Imp", count=3, hidden=True)
    assert "Imp 1" in game.gm(roster.reveal, "Imp 1").text
    told = game.gm(roster.remove, "Imp, Imp 2, Imp 3")
    assert [(event.names, event.audience) for event in told.of(Moved)] == [
        (("Imp 1",), Audience.TABLE),
        (("Imp 2", "Imp 3"), Audience.GMS),
    ]


def test_hidden_reinforcements_are_numbered_after_those_already_hidden(game):
    for _ in range(2):
        game.add("Imp", count=2, hidden=True)
    assert game.names[2:] == ["Imp 1", "Imp 2", "Imp 3", "Imp 4"]
    game.refuses("already here", GM, roster.add, "Imp 1")


def test_a_hidden_ally_leaves_no_gap_in_the_colours(game):
    game.add("Spy", kind="henchman", hidden=True)
    game.join("Cy", STRANGER)
    assert [game[name].colour for name in ("Ada", "Bo", "Cy")] == [0, 1, 2]
    assert game["Spy"].colour > 2


def test_a_group_is_named_whole_only_by_its_own_name(game):
    game.add("Orc", count=2)
    game.add("Orc chief", count=2)
    game.refuses("Orc 1", GM, roster.remove, "or")
    game.gm(roster.remove, "orc")
    assert game.names[2:] == ["Orc chief 1", "Orc chief 2"]


@pytest.mark.parametrize(("most", "left"), [(10, 6), (3, 0)])
def test_damage_already_tallied_comes_off_a_new_maximum(game, most, left):
    game.add("Shade")
    game.gm(health.damage, "Shade", "4")
    game.edit("Shade", max_stamina=most)
    shade = game["Shade"]
    assert (shade.stamina.now, shade.stamina.max, shade.tally) == (left, most, 0)


@pytest.mark.parametrize(
    ("damage", "dead", "left"), [(25, True, 1), (20, True, 1), (5, True, 15), (20, False, 0)]
)
def test_the_raised_have_at_least_one_stamina_but_the_dying_gain_none(game, damage, dead, left):
    game.gm(health.damage, "Ada", str(damage))
    if dead:
        game.edit("Ada", dead=True)
    game.edit("Ada", dead=False)
    assert (game["Ada"].dead, game["Ada"].stamina.now) == (False, left)


def test_an_empty_chair_can_be_claimed_but_a_taken_one_cannot():
    game = Game()
    game.table.gms = []
    game.do(ADA, tables.set_gm, BO)
    assert game.table.gms == [ADA, BO]
    game.refuses("Only the GM", STRANGER, tables.set_gm, STRANGER)
    game.refuses("Only the GM", STRANGER, tables.set_gm, ADA, remove=True)


def test_a_server_manager_appoints_a_gm_without_being_one(game):
    tables.set_gm(game.table, Context(STRANGER, Scripted(), manages_server=True), BO)
    assert game.table.gms == [GM, BO]


def test_anyone_may_look_at_the_settings_but_only_a_gm_changes_them(game):
    assert heard(game.do(ADA, tables.settings), SettingsShown) == [Audience.CALLER]
    for change in ({"bidding": "open"}, {"game": "5e"}):
        game.refuses("Only the GM", ADA, tables.settings, **change)
        assert heard(game.gm(tables.settings, **change), SettingsShown) == [Audience.TABLE]
    assert (game.table.settings.bidding, game.table.game) == ("open", "5e")
