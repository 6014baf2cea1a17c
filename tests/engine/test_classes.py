import pytest

from engine.content import classes, ready_made
from engine.rules import conditions, health, joining, saves
from tests.support.game import ADA, BO, Game


def wish(**options):
    return joining.Wish("Ada", luck=8, skill=5, sanity=7, **options)


def action(template, name):
    return next(each for each in template.sheet.actions if each.name == name)


@pytest.mark.parametrize("title", classes.titles())
def test_every_level_of_a_class_is_stored_whole_and_no_weaker_than_the_last(title):
    game, hp = Game(game="5e"), 0
    for level in range(1, 21):
        game.do(ADA, joining.grant, joining.Wish("Ada", calling=title, level=level), rng=Sixes())
        made, ada = ready_made.character(title, level), game["Ada"]
        assert (ada.sheet, ada.traits, ada.ac) == (made.sheet, made.traits, made.ac)
        assert ada.stamina.now == ada.stamina.max > hp and not ada.attacks
        assert ada.sheet.actions[0].rolls_to_hit and ada.sheet.level == level
        assert bool(ada.sheet.slots) == bool(ada.sheet.spells) == bool(ada.sheet.spell_dc)
        hp = ada.stamina.max


class Sixes:
    def randint(self, low, high):
        return min(high, 6)


@pytest.mark.parametrize(
    ("title", "level", "hp", "ac", "to_hit", "damage", "attacks", "slots"),
    [
        ("Barbarian", 1, 14, 13, 4, "d12+2 slashing", 1, ()),
        ("Barbarian", 20, 265, 18, 13, "d12+7 slashing", 2, ()),
        ("Cleric", 5, 38, 17, 5, "d6+2 bludgeoning", 1, (4, 3, 2)),
        ("Fighter", 11, 92, 20, 9, "d8+7 slashing", 3, ()),
        ("Monk", 17, 122, 18, 11, "d10+5 bludgeoning", 2, ()),
        ("Paladin", 1, 11, 18, 4, "d8+2 slashing", 1, ()),
        ("Paladin", 5, 44, 19, 6, "d8+5 slashing", 2, (4, 2)),
        ("Ranger", 2, 18, 16, 6, "d8+2 piercing", 1, (2,)),
        ("Warlock", 11, 80, 14, 6, "d8+2 piercing", 1, (0, 0, 0, 0, 3)),
        ("Wizard", 1, 7, 12, 4, "d4+2 piercing", 1, (2,)),
    ],
)
def test_the_numbers(title, level, hp, ac, to_hit, damage, attacks, slots):
    made = ready_made.character(title, level)
    sheet, usual = made.sheet, made.sheet.actions[0]
    assert (made.stamina, made.ac, usual.to_hit, usual.damage) == (hp, ac, to_hit, damage)
    assert (sheet.attacks_per_turn, sheet.slots) == (attacks, slots)


def test_features_grow_with_the_level():
    of = ready_made.character
    assert [action(of("Barbarian", n), "Rage").uses for n in (1, 6, 20)] == [2, 4, 0]
    assert action(of("Barbarian", 9), "Rage").inflicts.effects.fifth.extras[0].damage == "3"
    assert action(of("Fighter", 7), "Second Wind").heals == "d10+7"
    assert action(of("Paladin", 3), "Lay on Hands").uses == 15
    flurry = action(of("Monk", 6), "Flurry of Blows")
    assert (flurry.pool, flurry.uses, flurry.strikes, flurry.magical) == ("Ki", 6, 2, True)
    assert action(of("Monk", 5), "Stunning Strike").save.dc == 13
    assert of("Rogue", 5).traits.fifth.extras[0].damage == "3d6"
    assert [of("Rogue", n).traits.fifth.evasion for n in (6, 7)] == [False, True]
    assert of("Rogue", 1).sheet.skills["Stealth"] == 6
    assert of("Warlock", 13).sheet.innate == {"Circle of Death": 1, "Finger of Death": 1}


@pytest.mark.parametrize(
    ("ability", "half", "face", "lost", "named"),
    [
        ("dex", True, 19, 0, True),
        ("dex", True, 2, 10, True),
        ("dex", False, 2, 20, False),
        ("con", True, 19, 10, False),
    ],
)
def test_evasion_improves_a_dexterity_save_for_half_and_is_named(ability, half, face, lost, named):
    game = Game(game="5e")
    game.do(ADA, joining.grant, wish(calling="Rogue", level=7))
    told = game.gm(saves.save, ability, 15, "Ada", "20 fire", half, dice=[face])
    assert game["Ada"].stamina.max - game["Ada"].stamina.now == lost
    assert ("with Evasion" in told.text) == named


def test_a_random_class_is_one_die():
    game = Game(game="5e")
    game.do(ADA, joining.grant, wish(calling=" RANDOM "), dice=[12])
    assert game["Ada"].sheet.calling == "Wizard"


def test_a_new_level_keeps_wounds_conditions_and_what_is_spent():
    game = Game(game="5e")
    game.do(ADA, joining.grant, wish(calling="cleric"))
    game.gm(health.damage, "Ada", "4")
    game.gm(conditions.add_as_typed, "Ada", "Muddy")
    game["Ada"].spent["slot 1"] = 1
    game.do(ADA, joining.grant, joining.Wish("ada", calling="Cleric", level=5))
    assert (game["Ada"].stamina.now, game["Ada"].stamina.max) == (34, 38)
    assert game.conditions("Ada") == ["Muddy"] and game["Ada"].spent == {"slot 1": 1}
    game.refuses("already here", ADA, joining.grant, wish(calling="Rogue"))
    game.refuses("already here", BO, joining.grant, wish(calling="Cleric"))


@pytest.mark.parametrize(
    ("game", "options", "because"),
    [
        ("5e", {"calling": "Artificer"}, "not a class. Choose Barbarian, Bard"),
        ("5e", {"calling": "Monk", "level": 21}, "Level must be from 1 to 20"),
        ("5e", {"level": 3}, "goes with a `class`"),
        ("5e", {"calling": "Monk", "saved": "Ada"}, "only one of"),
        ("troika", {"calling": "Monk"}, "Classes are 5e's, and this table plays Troika!"),
    ],
)
def test_refusals(game, options, because):
    Game(game=game).refuses(because, ADA, joining.grant, wish(**options))
