import pytest

from engine.errors import RuleError
from engine.rules import characters, edit, gear, luck, roster, sanity, tables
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
