"""Prints turns per CPU second in the game named, played through acts with nothing presented."""

import sys

from engine.acts import perform
from engine.acts.kinds import Attack, Draw
from engine.context import Stage
from engine.initiative import cycle
from tests.benchmarks.by_moves import standing
from tests.benchmarks.fights import turns_per_second


def play(table, rng):
    stage, taken = Stage(rng), 0
    while standing(table, foes=True) and standing(table, foes=False):
        perform.play(table, stage, Draw())
        if table.turn:
            taken += 1
            who = rng.choice(table.actors or cycle.candidates(table))
            target = rng.choice(standing(table, foes=not who.is_foe))
            perform.play(table, stage, Attack(who.id, (target.id,)))
    return taken


if __name__ == "__main__":
    print(turns_per_second(sys.argv[1], play))
