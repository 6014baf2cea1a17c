"""5e tables whose numbers are all stated, so that a test's arithmetic can be read."""

import random

from engine.content.actions import Block
from engine.content.effects import Effects
from engine.content.fifth import FifthEffects
from engine.rules import joining, roster
from tests.support.game import Game


def table(**settings):
    return Game(game="5e", death_saves="on", enemy_tokens="named", **settings)


def hero(game, name, user, calling, level=5):
    wish = joining.Wish(name, luck=8, skill=5, sanity=7, calling=calling, level=level)
    game.do(user, joining.grant, wish, rng=random.Random(1))
    return game[name]


def foe(game, name, hp=100, ac=12, *, resists=(), immune=(), traits=None, **sheet):
    game.gm(roster.add, name, stamina=hp, ac=ac, rng=random.Random(1))
    who = game[name]
    who.sheet = Block(**sheet)
    who.traits = Effects(resists=resists, immune=immune, fifth=FifthEffects(**traits or {}))
    return who


def hp(game, name):
    return game[name].stamina.now


class Always:
    """Every die shows this face, or its highest."""

    def __init__(self, face):
        self.face = face

    def randint(self, low, high):
        return min(self.face, high)
