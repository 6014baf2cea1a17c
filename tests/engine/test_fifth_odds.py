"""5e's chances, by running the engine down every branch of its dice, against plain arithmetic."""

from fractions import Fraction as F

import icepool
import pytest

from engine.content.actions import Action, Save
from engine.context import Context
from engine.play import apply
from engine.rules import attack
from engine.state import document
from tests.support import fifth
from tests.support.dice import exact
from tests.support.game import GM

D20S = {
    None: icepool.d20,
    "advantage": icepool.d20.highest(2),
    "disadvantage": icepool.d20.lowest(2),
}


def harm_done(game, weapon, **options):
    stored = document.dump(game.table)

    def experiment(rng):
        table = document.load(stored)
        ctx = Context(GM, rng, confirmed=True)
        apply(
            table,
            ctx,
            lambda t, c: attack.attack(t, c, "Dummy", weapon, character="Ogre", **options),
        )
        return 100 - table.combatants[-1].stamina.now

    return exact(experiment)


def chances(die):
    return {face: F(count, die.denominator()) for face, count in die.items()}


def arena(action, **dummy):
    game = fifth.table()
    fifth.foe(game, "Ogre", actions=(action,))
    fifth.foe(game, "Dummy", **dummy)
    return game


@pytest.mark.parametrize("edge", D20S)
def test_an_attack_hits_and_crits_as_often_as_it_should(edge):
    game = arena(Action("Dart", 3, "d2+1 piercing"), ac=15)
    dealt = D20S[edge].map(
        lambda face: 2 @ icepool.d(2) + 1 if face == 20 else icepool.d(2) + 1 if face >= 12 else 0
    )
    assert harm_done(game, "Dart", edge=edge) == chances(dealt)


@pytest.mark.parametrize(("ac", "hits"), [(2, F(19, 20)), (40, F(1, 20))])
def test_a_1_always_misses_and_a_20_always_hits(ac, hits):
    assert 1 - harm_done(arena(Action("Club", 5, "3"), ac=ac), "Club")[0] == hits


@pytest.mark.parametrize(
    ("half", "resists", "failing", "saving"),
    [
        (True, (), lambda n: n, lambda n: n // 2),
        (False, (), lambda n: n, lambda n: 0),
        (True, ("fire",), lambda n: n // 2, lambda n: n // 2 // 2),
    ],
)
def test_a_save_halves_before_a_resistance_does(half, resists, failing, saving):
    breath = Action("Breath", damage="2d6 fire", save=Save("dex", 14, half), area=2)
    game = arena(breath, resists=resists, saves={"dex": 2})
    dealt = icepool.map(
        lambda face, n: saving(n) if face >= 12 else failing(n), icepool.d20, 2 @ icepool.d6
    )
    assert harm_done(game, "Breath") == chances(dealt)
