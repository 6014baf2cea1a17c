"""Prints turns per CPU second in the game named, with the GM drawing, picking and attacking."""

import sys
from functools import partial

from engine.context import Context
from engine.initiative import cycle
from engine.play import apply
from engine.rules import attack, turns
from tests.benchmarks.fights import GM, turns_per_second


def standing(table, *, foes):
    return [who for who in table.combatants if who.is_foe == foes and who.standing]


def play(table, rng):
    def make(move, **arguments):
        apply(table, Context(GM, rng), partial(move, **arguments))

    taken = 0
    while standing(table, foes=True) and standing(table, foes=False):
        make(turns.draw)
        if table.turn is None:  # the round has ended
            continue
        taken += 1
        if not table.actors:
            make(turns.pick, stamp=table.fight.stamp, who_id=rng.choice(cycle.candidates(table)).id)
        (who,) = table.actors
        target = rng.choice(standing(table, foes=not who.is_foe))
        make(attack.attack, target=target.id, character=who.id)
    return taken


if __name__ == "__main__":
    print(turns_per_second(sys.argv[1], play))
