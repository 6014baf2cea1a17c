"""Tables to measure with."""

import contextlib
import random
import sqlite3
import zlib

from bot.storage.backup import url_of
from bot.storage.migrate import migrate
from engine.rules import bestiary, characters, conditions
from engine.state import document
from tests.support.game import Game


def fight(combatants, gm, method=None):
    """A quarter are characters, each with a background, its gear and a condition."""
    game, rng = Game(), random.Random(1)
    for number in range(combatants // 4):
        name = f"Character {number}"
        game.gm(characters.join, name, player=10**17 + number, background="random", rng=rng)
        game.gm(conditions.add, name, "Blessed", modifier=1)
    game.gm(bestiary.summon, "Goblin", combatants - combatants // 4, rng=rng)
    game.start(method)
    game.table.gms = [gm]
    return document.dump(game.table)


async def fill(file, channels, guild, stored, history=0):
    """Give each channel this table, with `history` journal rows and snapshots behind it."""
    await migrate(url_of(file), file.parent)
    past = [(channel, step) for channel in channels for step in range(history)]
    state = zlib.compress(stored.encode())
    with contextlib.closing(sqlite3.connect(file)) as connection, connection:
        connection.executemany(
            "INSERT INTO channels (id, guild_id, seq, undo_depth, document) VALUES (?, ?, ?, ?, ?)",
            [(channel, guild, history, history, stored) for channel in channels],
        )
        connection.executemany(
            "INSERT INTO journal (table_id, seq, interaction_id, public) VALUES (?, ?, ?, 'A "
            "turn')",
            [(channel, step, -number) for number, (channel, step) in enumerate(past)],
        )
        connection.executemany(
            "INSERT INTO snapshots (table_id, slot, state) VALUES (?, ?, ?)",
            [(channel, step, state) for channel, step in past],
        )
