"""Every built-in 5e monster takes every one of its actions."""

import pytest

from engine.content.builtin import BUILT_IN
from engine.events.fifth_edition import ActionUsed, AttackRolled, Reminded
from engine.rules import attack, bestiary
from engine.state import document
from tests.support.game import Game

MOST_HP = 9000


class Merciless:
    """Attacks roll 19, saves roll 1, and every other die is at its highest."""

    def __init__(self, attacks):
        self.attacks = attacks

    def randint(self, a, b):
        if b != 20:
            return b
        self.attacks -= 1
        return 19 if self.attacks >= 0 else 1


def facing(monster):
    game = Game(game="5e")
    game.add("Dummy", kind="henchman", stamina=MOST_HP, ac=5)
    game.gm(bestiary.summon, monster, name="It")
    return game


def take(game, action, target="Dummy", attacks=1):
    return game.gm(attack.attack, target, action, character="It", rng=Merciless(attacks))


def rolled(told):
    return len(told.of(AttackRolled))


@pytest.mark.parametrize("monster", list(BUILT_IN.monsters["5e"]), ids=lambda each: each.id)
def test_every_action_does_what_its_data_says(monster):
    own = {each.name: each for each in monster.sheet.actions}
    for action in own.values():
        game = facing(monster.name)
        target = "Dummy" if action.reach == "foe" else "It"
        game[target].stamina.now -= 1
        hp = game[target].stamina.now
        told = take(game, action.name, target, attacks=int(action.rolls_to_hit))
        assert document.load(document.dump(game.table)).combatants == game.table.combatants
        if action.sequences:
            ways = [sum(own[name].rolls_to_hit for name in way) for way in action.sequences]
            assert told.of(AttackRolled | ActionUsed) and rolled(told) in ways, action.name
            continue
        if not action.applies_itself:
            assert told.one(ActionUsed) and told.of(Reminded), action.name
        parts = [action, *(rider for rider in action.riders if not rider.only_if)]
        lost = hp - game[target].stamina.now
        assert (lost > 0, lost < 0) == (any(p.damage for p in parts), bool(action.heals)), (
            action.name
        )
        meant = {name for p in parts if p.inflicts for name in p.inflicts.conditions}
        held = [c.effects.fifth for c in game[target].conditions if c.effects.fifth]
        borne = {name for each in held for name in each.conditions}
        assert meant <= borne and bool(meant) == bool(borne), action.name


def test_a_multiattack_does_without_a_breath_that_is_spent():
    game = facing("Chimera")
    assert "Fire Breath" in take(game, "Multiattack").text
    assert rolled(take(game, "Multiattack")) == 3


def test_a_conditional_rider_is_not_applied_and_its_reminder_has_every_figure():
    game = facing("Aboleth")
    told = take(game, "Tentacle")
    assert game["Dummy"].stamina.now == MOST_HP - 17
    assert any("d12 acid, only if" in repr(each) for each in told.of(Reminded))
    told = take(facing("Air Elemental"), "Whirlwind", attacks=0)
    assert any("DC 13 Dex save or prone, only if" in repr(each) for each in told.of(Reminded))


def test_a_save_is_rolled_though_the_gm_must_apply_its_failure():
    told = take(facing("Balor"), "Whip")
    assert "**Dummy** fails against Whip" in told.text
    assert any("A failure" in repr(each) for each in told.of(Reminded))
