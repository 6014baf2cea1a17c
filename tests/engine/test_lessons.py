"""A tactic knows of a defence only once the table has seen it work."""

from unittest import mock

import pytest

from engine.acts import legal, tactics
from engine.acts.gate import STRICT
from engine.acts.sight import Sight
from engine.content.actions import Action, Lasting, Save
from engine.content.effects import Effects
from engine.mechanics import lessons
from engine.rules import bestiary, conditions, health, spells
from engine.state.orders import Tactic
from engine.views.choices import Choices
from tests.support import fifth
from tests.support.game import ADA, BO, Game

FLAME, CLUB = Action("Flame", 5, "10 fire"), Action("Club", 5, "6 bludgeoning")
GLARE = Action("Glare", save=Save("wis", 15), inflicts=Lasting(("paralyzed",)))


@pytest.fixture
def game():
    game = fifth.table()
    fifth.hero(game, "Ada", ADA, "wizard")
    return game


def choice(game, who, **tactic):
    table = game.table
    act = tactics.choose(Sight(table, game[who]), Tactic(**tactic), min)
    name = legal.rule_for(table, act).blurb(table, act).name
    return name, *(table[each].name for each in act.targets)


def button(game, who):
    first = Choices(game.table, game[who], STRICT).likeliest().act
    return legal.rule_for(game.table, first).blurb(game.table, first).name


def test_fire_bolt_is_given_up_once_it_is_seen_to_do_nothing(game):
    fifth.foe(game, "Imp", immune=("fire",))
    game.start()
    game.draw("Ada")
    assert choice(game, "Ada") == ("Fire Bolt", "Imp") and button(game, "Ada") == "Fire Bolt"
    game.do(ADA, spells.cast, "Fire Bolt", "Imp", dice=[15, 5, 5])
    game.draw("Ada")
    assert choice(game, "Ada")[0] == button(game, "Ada") == "Ray of Frost"


@pytest.mark.parametrize(
    ("traits", "seen", "chosen"),
    [
        (Effects(resists=("fire",)), "2 fire", "Club"),  # 5 against 6
        (Effects(resists=("fire",)), "2 cold", "Flame"),
        (Effects(vulnerable=("bludgeoning",)), "1 bludgeoning", "Club"),  # 10 against 12
        (Effects(resists=("fire", "nonmagical")), "2 fire + 2 slashing", "Flame"),  # 5 against 3
    ],
)
def test_enemies_weigh_what_they_have_seen_too(game, traits, seen, chosen):
    fifth.foe(game, "Ogre", actions=(FLAME, CLUB))
    game["Ada"].traits = traits
    game.gm(health.damage, "Ada", seen)
    assert choice(game, "Ogre") == (chosen, "Ada")


def test_the_first_button_leaves_the_usual_weapon_for_one_that_works(game):
    game["Ada"].sheet, game["Ada"].attacks = None, ["Torch +5: 10 fire", "Club +5: 2 bludgeoning"]
    fifth.foe(game, "Imp", immune=("fire",))
    assert button(game, "Ada") == "Torch"
    game.gm(health.damage, "Imp", "1 fire")
    assert button(game, "Ada") == "Club"


def test_it_turns_to_a_foe_that_it_can_hurt_and_with_none_still_plays(game):
    fifth.hero(game, "Bo", BO, "fighter")
    fifth.foe(game, "Imp", actions=(FLAME,))
    for name, then in (("Ada", "Bo"), ("Bo", "Ada")):
        game[name].traits = Effects(immune=("fire",))
        game.gm(health.damage, name, "1 fire")
        assert choice(game, "Imp", target=game["Ada"].id) == ("Flame", then)


def test_a_condition_that_cannot_take_hold_is_not_tried_again(game):
    fifth.foe(game, "Ogre", actions=(GLARE, CLUB))
    game["Ada"].traits = fifth.foe(game, "Wisp", traits={"immune_to": ("paralyzed",)}).traits
    assert choice(game, "Ogre")[0] == "Glare"
    game.gm(conditions.add, "Ada", "paralyzed")
    assert choice(game, "Ogre")[0] == "Club"


def test_one_of_a_group_stands_for_the_rest_and_the_hidden_teach_nothing(game):
    game.gm(bestiary.summon, "Imp", 3, rng=fifth.Always(1))
    game["Imp 3"].hidden = True
    game.gm(health.damage, "Imp 3", "1 poison")
    game.gm(health.damage, "Imp 1", "1 fire")
    assert [game[f"Imp {n}"].seen_defences.immune for n in (1, 2, 3)] == [("fire",)] * 2 + [()]


def test_a_defence_that_has_gone_is_forgotten_when_that_is_seen(game):
    fifth.foe(game, "Imp", immune=("fire",))
    game.gm(health.damage, "Imp", "1 fire")
    game["Imp"].traits = Effects()
    assert choice(game, "Ada")[0] == "Ray of Frost"
    game.gm(health.damage, "Imp", "1 fire")
    assert choice(game, "Ada")[0] == "Fire Bolt"


def test_troikas_fire_is_not_spent_on_a_dragon_twice():
    game = Game.party()
    game["Ada"].skills["Fire Bolt"] = 5
    game.add("Wyrm", stamina=30)
    game["Wyrm"].traits = Effects(immune=("fire",))
    assert choice(game, "Ada", spend=True)[0] == "Fire Bolt"
    game.gm(health.damage, "Wyrm", "1 fire")
    assert choice(game, "Ada", spend=True)[0] == "Unarmed"


def test_a_crowd_learns_once_and_not_for_each_that_is_hit(game, monkeypatch):
    game.gm(bestiary.summon, "Imp", 50, rng=fifth.Always(1))
    copies = mock.Mock(wraps=lessons.replace)
    monkeypatch.setattr(lessons, "replace", copies)
    game.gm(health.damage, "Imps", "1 fire")
    assert copies.call_count <= 100 and game["Imp 50"].seen_defences.immune == ("fire",)
