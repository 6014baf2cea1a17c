"""A fight of four against six in each game, and how fast a driver plays it.

This runs on the latest release's engine too, so it uses only names that the release had.
"""

import random
import time
from functools import partial

from engine.context import Context
from engine.play import apply
from engine.rules import bestiary, characters, encounter, tables
from engine.state.table import new_table

GM = 101
MONSTER, MONSTERS = "Goblin", 6  # each game has its own
PARTIES = {
    "troika": {
        "Ada": {"background": "Burglar"},
        "Bo": {"background": "Questing Knight"},
        "Cy": {"background": "Red Priest"},
        "Dee": {"background": "Rhino-Man"},
    },
    "5e": {
        "Ada": {"stamina": 12, "ac": 18, "attacks": "Longsword +5: 1d8+3"},
        "Bo": {"stamina": 14, "ac": 14, "attacks": "Greataxe +5: 1d12+3"},
        "Cy": {"stamina": 10, "ac": 14, "attacks": "Rapier +5: 1d8+3"},
        "Dee": {"stamina": 10, "ac": 16, "attacks": "Mace +4: 1d6+2"},
    },
}
FIGHTS = 50


def set_up(game, rng):
    """A table whose encounter has begun, with nothing drawn yet."""
    table = new_table()
    table.gms = [GM]
    moves = [partial(tables.settings, game=game)]
    for player, (name, sheet) in enumerate(PARTIES[game].items(), GM + 1):
        moves.append(partial(characters.join, name=name, player=player, **sheet))
    moves += [partial(bestiary.summon, monster=MONSTER, count=MONSTERS), encounter.start]
    for move in moves:
        apply(table, Context(GM, rng), move)
    return table


def turns_per_second(game, play):
    """`play(table, rng)` fights until one side is down, and returns how many turns that took."""
    turns = seconds = 0
    for seed in range(FIGHTS):
        table = set_up(game, rng := random.Random(seed))
        start = time.process_time()
        turns += play(table, rng)
        seconds += time.process_time() - start
    return turns / seconds
