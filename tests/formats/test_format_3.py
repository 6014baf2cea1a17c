"""What format 3 stored must open whole in every later version. Never edit the files in `3/`.

`opened.json` spells out each table and library with the defaults that documents leave unwritten.
"""

import json
from pathlib import Path

import pytest

from tests.support.formats import (
    assert_database_holds,
    assert_export_holds,
    assert_exports_hold,
    opened,
    thawed,
    undoes_all_the_way,
)
from tests.support.simulator import words

FROZEN = Path(__file__).parent / "3"
BUTTONS = json.loads((FROZEN / "ids.json").read_bytes())["buttons"]


@pytest.fixture
async def room(tmp_path):
    async with thawed(FROZEN, tmp_path / "game.db", clock=3600) as room:
        yield room


async def test_the_database_opens_whole(room):
    assert_database_holds(room, FROZEN)


async def test_the_exports_open_whole(room):
    newcomer = await assert_exports_hold(room, FROZEN)
    found = (await newcomer("log", find="miller")).text
    assert "lied about the sluice" in found and "the Troll's cousin" in found


async def test_the_export_of_a_5e_fight_opens_whole(room):
    table = opened(FROZEN)["tables"]["barrow"]
    await assert_export_holds(room, room.gm, FROZEN / "export-5e.json", table)


async def test_a_waiting_shield_still_takes_its_blow_back(room):
    room.channel = room.places["barrow"]
    assert "back at 56/56" in (await room.ada.press(BUTTONS["Shield"])).announced


async def test_the_pending_timer_fires(room):
    await room.env.advance_time(12 * 3600)
    assert "Waiting for" in words(room.messages(room.ada)[-1])


async def test_notes_keep_their_secrets_through_a_link(room):
    mine, theirs = [
        await who("log", at=room.places["side"], find="miller") for who in (room.gm, room.ada)
    ]
    assert "cousin" in mine.text and "sluice" in theirs.text and "cousin" not in theirs.text


async def test_every_table_plays_on(room):
    ada, bo, gm, places = room.ada, room.bo, room.gm, room.places
    assert "Troll" in (await ada.press(BUTTONS["Attack Troll"])).announced
    assert "Lost Parcels" in (await gm("roll", table="Lost Parcels")).text
    assert "Ada bid 2" in (await bo("bid", at=places["inventory"], amount=1)).announced
    room.channel = places["fifth"]
    assert "50 gp" in (await ada("money")).text
    assert "Wyrm" in (await bo.press(BUTTONS["5e"])).announced
    room.channel = places["automatic"]
    assert "Ada" in (await gm.press(BUTTONS["Play on"])).announced


async def test_the_whole_undo_history_opens(room):
    for name, at in room.places.items():
        assert name == "side" or await undoes_all_the_way(room, at)
    assert "before the reset" in str(room.sql("SELECT text FROM notes"))
