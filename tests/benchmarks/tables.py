"""Tables to measure with."""

import contextlib
import random
import sqlite3
import zlib

from bot.storage.backup import url_of
from bot.storage.migrate import migrate
from engine.rules import characters, conditions, gear
from engine.state import document
from tests.support.game import Game

GEAR = "sword, leather armour (2), lantern, rope, ration x3, flask of oil"


def fight(combatants, gm):
    """A quarter are characters, with full packs, skills and a condition each."""
    game, rng = Game(), random.Random(1)
    for number in range(combatants // 4):
        name = f"Character {number}"
        game.gm(characters.join, name, player=10**17 + number, rng=rng)
        game.gm(gear.add, GEAR, name)
        game.gm(conditions.add, name, "Blessed", modifier=1)
        game.edit(name, weapon="Sword", skills="Sword Fighting 2, Climb 1, Awareness 1")
    game.add("Goblin", count=combatants - combatants // 4, stamina=8, weapon="Spear")
    game.start()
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
