"""The forecast in Discord, with real worker processes."""

import asyncio
import contextlib
import multiprocessing
import os
import signal

import pytest

from bot.forecasting import pool
from engine import limits
from tests.support.simulator import words


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_RUNS", 20)


async def a_worker():
    while not multiprocessing.active_children():
        await asyncio.sleep(0.01)
    return multiprocessing.active_children()[0]


async def test_a_forecast_is_private_changes_nothing_and_can_be_tuned_and_started(party):
    stored = party.sql("SELECT document FROM channels")
    seen = await party.gm("forecast", monsters="2 Orcs, hidden goblin")
    assert seen.whispered and party.sql("SELECT document FROM channels") == stored
    assert (
        "The party wins" in seen.text and "Ada falls in" in seen.text and "20 fights" in seen.text
    )
    assert [each.filename for each in seen.message.attachments] == ["forecast.png"]
    assert seen.buttons == ["Start it", "One more Orc", "One fewer Orc"]

    more = await party.gm.tap(seen, "One more Orc")
    assert more.public is None and "Orc ×3 and Goblin" in words(more.message)
    await party.restart()
    started = await party.gm.tap(seen, "Start it")
    assert "The encounter begins" in started.announced and "Goblin" not in started.announced
    assert [who.name for who in party.table().enemies] == ["Orc 1", "Orc 2", "Orc 3"]
    assert "has changed" in (await party.gm.tap(seen, "Start it")).text


async def test_compare_sets_the_methods_side_by_side_for_a_prepared_encounter(party):
    await party.gm("encounter prepare", name="Gate: north", monsters="orc")
    seen = await party.gm("forecast", prepared="gate", compare=True)
    assert seen.text.count("falls before their first turn") == len(pool.COMPARED) == 5
    assert seen.buttons == ["Start it", "One more Orc"]
    assert "Orc" in (await party.gm.tap(seen, "Start it")).announced


async def test_a_player_is_shown_nothing(party):
    await party.gm("combatant summon", monster="Orc")
    seen = await party.ada("forecast")
    assert seen.refused and "GM" in seen.text and "wins" not in seen.text
    assert (await party.ada.press("tb:forecast::0:1:0:1 Orc")).refused
    assert (await party.ada.press("tb:begin:3::0:0:0:1 Orc")).refused


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_after_a_worker_dies_or_hangs_the_next_forecast_works(party, monkeypatch, fault):
    async def strike():
        os.kill((await a_worker()).pid, fault)

    with monkeypatch.context() as patch:
        patch.setattr(pool, "_HUNG_AFTER_SECONDS", 1)
        seen, _ = await asyncio.gather(party.gm("forecast", monsters="orc"), strike())
    assert "stopped before it was done" in seen.text
    assert "The party wins" in (await party.gm("forecast", monsters="orc")).text


async def test_one_for_each_table_and_a_bounded_queue(party):
    forecasts, ours = party.env.bot.play.forecasts, party.channel.id
    with forecasts.place_for(ours):
        assert "still running" in (await party.gm("forecast", monsters="orc")).text
    with contextlib.ExitStack() as waiting:
        for table in range(limits.FORECASTS):
            waiting.enter_context(forecasts.place_for(table))
        assert "Too many" in (await party.gm("forecast", monsters="orc")).text


async def test_out_of_time_it_gives_the_fights_that_it_has_played(party, monkeypatch):
    monkeypatch.setattr(limits, "FORECAST_RUNS", 100_000)
    party.env.bot.play.forecasts.seconds = 0
    seen = await party.gm("forecast", monsters="8 goblins")
    assert "25 fights" in seen.text and "Start it" in seen.buttons
