"""What format 2 stored must open whole in every later version. Never edit the files in `2/`.

`opened.json` spells out each table and library with the defaults that documents leave unwritten.
"""

import json
from pathlib import Path

import pytest

from tests.support.formats import (
    assert_database_holds,
    assert_exports_hold,
    thawed,
    undoes_all_the_way,
)
from tests.support.simulator import words

FROZEN = Path(__file__).parent / "2"
BUTTONS = json.loads((FROZEN / "ids.json").read_bytes())["buttons"]


@pytest.fixture
async def room(tmp_path):
    async with thawed(FROZEN, tmp_path / "game.db", clock=3600) as room:
        yield room


async def test_the_database_opens_whole(room):
    assert_database_holds(room, FROZEN)


async def test_the_pending_timer_fires(room):
    await room.env.advance_time(12 * 3600)
    assert "Waiting for Ada" in words(room.messages(room.ada)[-1])


async def test_every_table_plays_on(room):
    ada, bo, gm, places = room.ada, room.bo, room.gm, room.places
    assert "tests Luck" in (await ada.press(BUTTONS["Luck: +2 damage roll (Ada)"])).text
    assert "End of round 1" in (await ada.press(BUTTONS["Draw"], faces=[1])).text
    assert "It cannot be unseen" in (await gm("screen")).text
    assert "Sanity ?" in (await ada("sheet", character="Bo")).text
    assert "Longsword" in (await ada("attack", at=places["fifth"], target="Sorting Eel")).text
    assert "Ada bid 2" in (await bo("bid", at=places["inventory"], amount=1)).announced
    assert "Red Priest" in (await bo.tap(await bo("join", saved="Bo", name="Cy"), "Sheet")).text


async def test_the_exports_open_whole(room):
    await assert_exports_hold(room, FROZEN)


async def test_the_whole_undo_history_opens(room):
    for at in room.places.values():
        assert await undoes_all_the_way(room, at)
