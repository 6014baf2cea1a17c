"""What format 1 stored must open whole in every later version. Never edit the files in `1/`.

`opened.json` spells out each stored table with the defaults that documents leave unwritten.
"""

import contextlib
import json
import sqlite3
from pathlib import Path

import pytest
from simcord.builders import ChannelHandle

from engine.content.builtin import ROWS
from engine.state import document
from tests.support.simulator import open_room

FROZEN = Path(__file__).parent / "1"
IDS = json.loads((FROZEN / "ids.json").read_bytes())
OPENED = json.loads((FROZEN / "opened.json").read_bytes())


def assert_holds(actual, frozen):
    """Later formats may add fields, but not lose or change one."""
    if isinstance(frozen, dict):
        for name, value in frozen.items():
            assert_holds(actual[name], value)
    elif isinstance(frozen, list):
        for pair in zip(actual, frozen, strict=True):
            assert_holds(*pair)
    else:
        assert actual == frozen


@contextlib.contextmanager
def next_id(backend, frozen_id):
    backend.snowflake = lambda: frozen_id
    yield
    del backend.snowflake


@pytest.fixture
async def room(tmp_path):
    """The frozen database, with its people and channels under their old ids."""
    with contextlib.closing(sqlite3.connect(file := tmp_path / "game.db")) as connection:
        connection.executescript((FROZEN / "database.sql").read_text(encoding="utf-8"))
    async with open_room(file, clock=24 * 3600, guild_id=IDS["guild"]) as room:
        backend, room.places = room.env.backend, {}
        for name, frozen_id in IDS["users"].items():
            with next_id(backend, frozen_id):
                setattr(room, name, room.person(name))
        for name, frozen_id in IDS["channels"].items():
            with next_id(backend, frozen_id):
                channel = backend.create_channel(room.guild.id, name)
            room.places[name] = ChannelHandle(room.env, room.guild, channel)
        room.channel = room.places["bag"]
        yield room


async def test_the_database_opens_whole(room):
    for name, frozen in OPENED.items():
        assert_holds(room.table(room.places[name]).model_dump(mode="json"), frozen)
    assert "The Grey Lady" in (await room.ada("status", at=room.places["linked_thread"])).text
    assert "a secret" in (await room.ada.tap(await room.ada("log"), "Earlier")).text
    assert "Taken back: 🟢 Bo's turn" in (await room.gm("undo")).text


async def test_every_table_plays_on(room):
    card = await room.bo("status")
    row = room.env.backend.get_message(room.channel.id, card.message.id).components[0]
    row["components"] = [
        {"type": 2, "style": 1, "label": k, "custom_id": v} for k, v in IDS["buttons"].items()
    ]
    del room.env.backend.get_message(room.channel.id, card.message.id).components[1:]
    assert "Bo tests Luck" in (await room.bo.tap(card, "Test Luck")).text
    assert "Dice pool" in (await room.bo.tap(card, "Draw", faces=[1])).text

    reveal = await room.bo("bid", at=room.places["inventory"], amount=1)
    assert "Ada bid 3" in reveal.announced
    assert "Fire Bolt" in (await room.gm("draw", at=room.places["inventory"])).text
    assert "Bo's turn" in (await room.gm("draw", at=room.places["pool"])).text


async def test_the_export_opens_whole_and_plays_on(room):
    room.channel = room.guild.create_text_channel("new")
    await room.gm("table import", file=("export.json", (FROZEN / "export.json").read_bytes()))
    game = {name: value for name, value in OPENED["bag"].items() if name not in ("gms", "serial")}
    assert_holds(room.table().model_dump(mode="json"), game)
    assert "scream" in (await room.bo("sanity", faces=[1, 1])).text
    assert "End of round 2" in (await room.gm("draw", faces=[1])).text


async def test_stored_conditions_keep_what_they_do(room):
    (panic,) = room["Bo"].conditions
    assert (panic.source, panic.entry, panic.effects) == ("madness", "panic", ROWS[13].effects)
    asleep = {"id": 2, "name": "Asleep", "until": "scene", "loses_turns": True}
    orc = {"id": 1, "name": "Orc", "kind": "enemy", "conditions": [asleep]}
    table = document.load(json.dumps({"format": 1, "combatants": [orc]}))
    assert table.combatants[0].conditions[0].effects.defenceless


async def test_the_whole_undo_history_opens(room):
    for name in OPENED:
        at = room.places[name]
        steps = len(room.sql("SELECT * FROM snapshots WHERE table_id = ?", at.id))
        refused = [(await room.gm("undo", at=at)).refused for _ in range(steps + 1)]
        assert steps and refused == [False] * steps + [True]
