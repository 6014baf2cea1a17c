"""What format 1 stored must open whole in every later version. Never edit the files in `1/`.

`opened.json` spells out each stored table with the defaults that documents leave unwritten.
"""

import json
from pathlib import Path

import pytest

from engine.content.builtin import ROWS
from engine.state import document
from tests.support.formats import assert_holds, thawed, undoes_all_the_way

FROZEN = Path(__file__).parent / "1"
IDS = json.loads((FROZEN / "ids.json").read_bytes())
OPENED = json.loads((FROZEN / "opened.json").read_bytes())


@pytest.fixture
async def room(tmp_path):
    async with thawed(FROZEN, tmp_path / "game.db", clock=24 * 3600) as room:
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
        assert await undoes_all_the_way(room, room.places[name])
