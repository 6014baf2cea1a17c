import random
from fractions import Fraction

import pytest

from bot.buttons.sheet import panel
from bot.cards import message
from engine.content.builtin import BUILT_IN
from engine.context import Context
from engine.events.advancement import Advanced
from engine.events.attack import Attacked
from engine.events.health import Struck
from engine.mechanics import skills
from engine.parsing.durations import DAY
from engine.rules import advancement, attack, characters, downtime, gear, health, skill
from engine.views import odds
from tests.support.dice import exact
from tests.support.game import ADA, BO, STRANGER, Game

PASS = [1, 2]


def make(background, game=None, **settings):
    game = game or Game(**settings)
    game.do(ADA, characters.join, "Ada", 20, 8, 5, 7, None, background, rng=random.Random(1))
    return game


@pytest.mark.parametrize("encumbrance", ["slots", "troika"])
@pytest.mark.parametrize("background", list(BUILT_IN.backgrounds), ids=lambda each: each.id)
def test_every_background_with_every_choice(background, encumbrance):
    assert len(BUILT_IN.backgrounds.by_roll) == 36
    game = make(str(background.roll), encumbrance=encumbrance)
    made, outcomes = game.table, [game.table]
    assert len(skills.spells(game["Ada"])) == len(background.spells)
    for key, choice in game["Ada"].choices.items():
        for answer in range(len(choice.options)):
            game.table = made
            game.do(ADA, characters.choose, 1, key, answer, rng=random.Random(1))
            assert game["Ada"].model_dump(exclude={"choices"}) != made[1].model_dump(
                exclude={"choices"}
            )
            outcomes.append(game.table)
    for table in outcomes:
        card = panel(table, Context(ADA, None), None)
        assert table[1].burden() == "unburdened" and table[1].background == background.name
        assert "more lines" not in message.embed(card).description


@pytest.mark.parametrize("typed", ["Burglar", " burg", "13", "13 Burglar", "１３"])
def test_naming_a_background(typed):
    ada = make(typed)["Ada"]
    assert (ada.background, ada.weapon, ada.skills["Sneak"]) == ("Burglar", "Crossbow", 2)
    assert {"bolts x18", "provisions x6", "knife"} < {item.label for item in ada.items}


def test_a_background_is_rolled_once(game):
    game.refuses("not a background", ADA, characters.take_background, "Ada", "17")
    game.do(ADA, characters.take_background, "Ada", dice=[4, 4, 1, 1])
    assert (game["Ada"].weapon, game["Ada"].armour, game["Ada"].shield) == ("Spear", 3, True)
    game.refuses("another background", ADA, characters.take_background, "Ada")


def test_a_chosen_weapon_brings_its_skill():
    game = make("Yongardy Lawyer")
    game.do(ADA, characters.choose, 1, *game["Ada"].choices, 2)
    ada = game["Ada"]
    assert (ada.weapon, ada.armour, ada.skills["Longsword Fighting"]) == ("Longsword", 3, 4)


def test_a_parchment_witch_heals_by_half():
    game = make("Parchment Witch")
    game.gm(health.damage, "Ada", "10")
    game.gm(health.heal, "Ada", "5")
    assert game["Ada"].stamina.now == 12


@pytest.mark.parametrize(
    ("background", "weapon", "armour"),
    [
        ("Rhino-Man", "Knife", 2),
        ("Sceptical Lamassu", "Sword", 0),
        ("Thinking Engine", "Unarmed", 1),
    ],
)
def test_what_they_are_born_with_cannot_be_dropped(background, weapon, armour):
    game = make(background)
    game.do(ADA, gear.drop, "everything")
    assert (game["Ada"].weapon, game["Ada"].armour) == (weapon, armour)


def test_a_temple_knights_armour_is_half_the_swords():
    game = make("Temple Knight")
    assert game["Ada"].armour == 3
    game.do(ADA, gear.drop, "sword x3")
    assert game["Ada"].armour == 1


def test_a_thinking_engine_mends_only_with_its_iron():
    game = make("Thinking Engine")
    for expected in (20, 1):
        game.edit("Ada", stamina=1)
        game.gm(downtime.rest, "safe", dice=[1, 1])
        assert game["Ada"].stamina.now == expected
        game.do(ADA, gear.add, "rope")
        game.do(ADA, gear.drop, "everything")


def test_the_vengeful_childs_sword_is_for_them_alone():
    game = make("Vengeful Child")
    game.join("Bo", BO)
    told = game.do(ADA, attack.attack, "Bo", dice=[5, 4, 2, 3, 1])
    assert (told.one(Attacked).attacker.bonus, told.one(Struck).bonus) == (9, 1)
    game.do(ADA, gear.give, "sword", "Bo")
    told = game.do(BO, attack.attack, "Ada", "Longsword", dice=[5, 4, 2, 3, 1])
    assert (told.one(Attacked).attacker.bonus, told.one(Struck).bonus) == (5, 0)


def practise(game, *names):
    for name in names:
        game.do(ADA, skill.skill, name, dice=PASS)


def sleep(game):
    game.gm(downtime.rest, "rough", rng=random.Random(1))


def test_ticks_become_ranks_after_a_rest(game):
    game.edit("Ada", skills="Climb 1, Swim 1, Run 1, Ride 1, Sneak 1")
    practise(game, "Climb", "Swim", "Run", "Ride", "Knitting")
    game.refuses("night's rest", ADA, advancement.advance)
    sleep(game)
    game.refuses("Which 3", ADA, advancement.advance)
    game.refuses("not a ticked skill", ADA, advancement.advance, "Sneak")
    game.do(ADA, advancement.advance, "climb and swim", dice=[3, 4, 3, 3])
    assert [game["Ada"].skills[name] for name in ("Climb", "Swim")] == [2, 1]
    game.refuses("no ticks", ADA, advancement.advance)


@pytest.mark.parametrize(
    ("total", "chance"), [(6, Fraction(21, 36)), (11, Fraction(1, 36)), (12, Fraction(1, 1296))]
)
def test_the_odds_of_advancing(game, total, chance):
    game.edit("Ada", skills=f"Climb {total - 5}")
    practise(game, "Climb")
    sleep(game)
    before = game.table

    def gains(rng):
        game.table = before
        return game.do(ADA, advancement.advance, rng=rng).one(Advanced).gained

    assert exact(gains)[True] == odds.advance_chance(total) == chance


def test_a_fugue_wipes_this_sessions_ticks_and_earns_none(game):
    game.edit("Ada", skills="Climb 1, Swim 1, Run 1")
    practise(game, "Climb")
    game.gm(downtime.pass_time, "session")
    practise(game, "Swim")
    game.mad("Ada", 65)
    practise(game, "Run")
    assert list(game["Ada"].ticks) == ["Climb"]


def test_training_takes_weeks(game):
    game.edit("Ada", skills="Climb 2")
    game.gm(advancement.train, "climb", "Ada, Bo", dice=[4, 4, 2, 3])
    assert (game["Ada"].skills, game["Bo"].skills) == ({"Climb": 3}, {"climb": 1})
    assert game.table.clock == 21 * DAY


@pytest.mark.parametrize(("stat", "least"), [("stamina", 1), ("luck", 0)])
def test_the_least_that_a_character_can_join_with(stat, least):
    game, stats = Game(), {"stamina": 9, "luck": 9, "skill": 9, "sanity": 9}
    game.refuses("must be from", ADA, characters.join, "Ada", **stats | {stat: least - 1})
    game.join("Ada", ADA, **{stat: least})


def test_a_players_default_is_the_character_most_in_play(game):
    game.join("Al", ADA)
    game.add("Mule", kind="henchman", owner=ADA)
    for name, edits, default in (
        ("Ada", {"away": True}, "Al"),
        ("Al", {"dead": True}, "Ada"),
    ):
        game.edit(name, **edits)
        game.do(ADA, gear.add, "rope")
        assert len(game[default].items) == 1
    assert not game["Mule"].items


def test_a_player_with_only_a_henchman_acts_as_them(game):
    game.add("Mule", kind="henchman")
    game.edit("Mule", owner=STRANGER)
    game.do(STRANGER, gear.strain, 2)
    assert game["Mule"].strain == 2
