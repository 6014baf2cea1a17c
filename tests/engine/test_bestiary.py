import random

import pytest

from engine.content.builtin import BUILT_IN
from engine.events.attack import Attacked
from engine.events.fifth_edition import AttackRolled
from engine.rules import attack, bestiary, encounter, turns
from tests.support.game import ENEMIES, GM, Game


@pytest.mark.parametrize(("rules", "count"), [("troika", 36), ("5e", 334)])
def test_every_monster_is_summoned_and_attacks(rules, count):
    monsters, unarmed = list(BUILT_IN.monsters[rules]), []
    for monster in monsters:
        game, rng = Game.party(game=rules), random.Random(1)
        game.edit("Ada", ac=0)
        game.gm(bestiary.summon, monster.name, rng=rng)
        assert game[monster.name].stamina.max == monster.stamina
        if rules == "5e" and not monster.attacks:
            unarmed.append(monster.name)
        else:
            told = game.gm(attack.attack, "Ada", character=monster.name, rng=rng)
            assert told.of(Attacked | AttackRolled)
    assert len(monsters) == count and len(unarmed) == (4 if rules == "5e" else 0)


def test_mien_and_specials_are_for_the_gm(game):
    told = game.gm(bestiary.summon, "dolms", 2, "Shape", weapon="maul", dice=[3])
    assert game["Shape 2"].mien == BUILT_IN.creatures.named("Dolm").mien[2]
    assert game["Shape 2"].weapon == "Maul" and told.text == "\n🔴 **Shape 1 and Shape 2** enter."
    game.start()
    game.draw(ENEMIES)
    picked = game.gm(turns.pick, game.stamp, game["Shape 1"].id)
    assert "SpecialRecalled" in picked.beats and "squeezes" not in picked.text


def test_a_second_of_a_name_is_numbered_and_a_mob_is_one():
    game = Game.party(game="5e")
    game.gm(bestiary.summon, "gnoll")
    game.gm(bestiary.summon, "gnoll", weapon="longbow")
    game.gm(bestiary.summon, "hyena", 12, mob=True)
    assert game.names[2:] == ["Gnoll", "Gnoll 1", "Hyena mob"]
    assert game["Gnoll 1"].attacks[0].startswith("Longbow")
    assert (game["Hyena mob"].stamina.max, game["Hyena mob"].ac) == (30, 11)
    game.refuses("is a Troika! monster", GM, bestiary.summon, "Alzabo")


def test_ending_can_keep_the_living_hidden(fight):
    fight.add("Orc", stamina=3)
    fight.edit("Orc", stamina=0)
    told = fight.gm(encounter.end, keep=True)
    assert fight.names == ["Ada", "Bo", "Goblin"] and fight["Goblin"].hidden
    assert "hidden" not in told.text
