import asyncio
import threading
import time
from dataclasses import replace

import pytest
from pydantic import ValidationError
from sqlalchemy import text

from bot.storage import erasure, links, retention
from bot.storage.database import Busy, Database, sqlite_file
from bot.storage.records import JOURNAL_ROWS, AlreadyApplied, Entry, History, Place
from bot.storage.store import Store
from engine import limits
from engine.content.items import Item
from engine.errors import RuleError
from engine.state import table
from engine.state.combatant import Combatant
from tests.support.changes import BIG, HERE, USER, change, clock, tick


def undo():
    def work(at):
        if at.previous is None:
            raise RuleError("nothing left")
        at.table.clock = at.previous.clock

    return change(work, history=History.POP)


async def test_50_concurrent_changes_to_one_table_all_survive(store):
    results = await asyncio.gather(*(store.change(tick()) for _ in range(50)))
    assert (results, await clock(store)) == (list(range(1, 51)), 50)


async def test_two_stores_creating_and_changing_one_table_lose_nothing(store, url):
    other = Store(Database(url))

    async def one_by_one(through):
        return [await through.change(tick()) for _ in range(25)]

    first, second = await asyncio.gather(one_by_one(store), one_by_one(other))
    await other.close()
    assert sorted(first + second) == list(range(1, 51))


async def test_a_refusal_or_an_invalid_table_does_not_spoil_its_batch(store):
    def refuse(at):
        at.table.clock = 99
        raise RuleError("no")

    changes = [tick(), change(refuse), change(lambda at: setattr(at.table, "clock", -1)), tick()]
    results = await asyncio.gather(*map(store.change, changes), return_exceptions=True)
    assert [type(result) for result in results] == [int, RuleError, ValidationError, int]
    assert (await clock(store), len(await store.entries(HERE.channel))) == (2, 2)


async def test_one_interaction_applies_once(store):
    twice = [store.change(tick(interaction=7)) for _ in range(2)]
    assert isinstance((await asyncio.gather(*twice, return_exceptions=True))[1], AlreadyApplied)
    with pytest.raises(AlreadyApplied):
        await store.change(tick(interaction=7))
    assert await clock(store) == 1


async def test_cancelling_a_caller_neither_loses_its_change_nor_jams_the_store(store):
    caller = asyncio.create_task(store.change(tick()))
    await asyncio.sleep(0)
    caller.cancel()
    assert await store.change(tick()) == 2


async def test_undos_among_concurrent_changes_take_back_the_right_ones(store):
    await asyncio.gather(
        *map(store.change, [tick(), tick(), undo(), tick(), tick(), undo(), undo()])
    )
    assert await clock(store) == 1


async def test_the_journal_and_the_undo_history_are_bounded(store):
    for _ in range(JOURNAL_ROWS // 100 + 2):
        await asyncio.gather(*(store.change(tick()) for _ in range(100)))
    await store.change(tick())
    entries = await store.entries(HERE.channel)
    assert JOURNAL_ROWS - 50 <= len(entries) <= JOURNAL_ROWS and entries[-1].seq == 1201
    async with store.database.reading() as connection:
        assert await connection.scalar(text("SELECT count(*) FROM snapshots")) == 50


async def test_a_change_that_cannot_start_in_time_is_refused_unapplied(store, url, monkeypatch):
    await store.change(tick())
    monkeypatch.setattr("bot.storage.database.START_WITHIN_SECONDS", 0.3)
    rival = Database(url)
    async with rival.writing() as connection:
        await connection.execute(text("UPDATE channels SET seq = seq"))
        with pytest.raises(Busy):
            await store.change(tick())
        assert await clock(store) == 1
    await rival.close()
    monkeypatch.undo()
    assert await store.change(tick()) == 2


async def test_forgetting_links_and_erasure(store):
    await store.change(change(lambda at: at.table.gms.append(USER)))
    thread = Place(BIG + 9, BIG, HERE.channel)
    await links.link(store.database, thread, USER, HERE.channel)
    await store.change(tick(place=thread))
    await store.set_live(HERE.channel, "board", (BIG, BIG + 5))
    assert (await store.read(thread.channel)).live == {"board": (BIG, BIG + 5)}
    with pytest.raises(RuleError, match="its own server"):
        await links.link(store.database, Place(5, 6), USER, HERE.channel)

    await store.change(change(lambda at: table.erase_user(at.table, USER), history=History.FORGET))
    assert str(USER) not in str(await store.entries(HERE.channel))
    assert await store.change(change(lambda at: at.previous.gms, history=History.POP)) == []

    await retention.channel_deleted(store.database, HERE.channel, now=1)
    assert await retention.erase_expired(store.database, retention.KEPT_SECONDS) == 0
    assert await retention.erase_expired(store.database, retention.KEPT_SECONDS + 1) == 2
    assert (await clock(store), await store.entries(HERE.channel)) == (0, [])


async def test_commits_are_durable(store, url):
    async with store.database.writing() as connection:
        if sqlite_file(url):
            asked, expected = ("PRAGMA journal_mode", "PRAGMA synchronous"), ["wal", 2]
        else:
            asked, expected = ("SHOW synchronous_commit",), ["on"]
        assert [await connection.scalar(text(query)) for query in asked] == expected


async def test_a_refused_change_leaves_nothing_in_the_cache(store):
    def refuse(at):
        at.table.clock = 99
        raise RuleError("no")

    await store.change(tick())
    with pytest.raises(RuleError):
        await store.change(change(refuse))
    assert await store.change(tick()) == 2


async def test_an_invalid_combatant_is_caught_though_the_table_is_cached(store):
    orc = Combatant(id=1, name="Orc", kind="enemy")
    await store.change(change(lambda at: at.table.combatants.append(orc)))
    with pytest.raises(ValidationError):
        await store.change(change(lambda at: setattr(at.table.combatants[0], "skill", -1)))


async def test_after_a_slow_change_other_tables_go_first(store):
    order, there = [], Place(BIG + 9, BIG)

    def slow(at):
        order.append("slow")
        time.sleep(0.15)

    quick = change(lambda at: order.append("quick"), there)
    await asyncio.gather(*map(store.change, [change(slow), change(slow), change(slow), quick]))
    assert order == ["slow", "quick", "slow", "slow"]


async def test_a_log_row_is_bounded_and_a_page_reads_few(store):
    for _ in range(120):
        await store.change(
            replace(
                tick(), work=lambda at: (Entry("a line\n" * 9999), setattr(at.table, "clock", 1))
            )
        )
    rows = await store.entries(HERE.channel)
    assert {len(row.public) <= limits.LOG_ROW for row in rows} == {True}
    assert [row.seq for row in await store.page(HERE.channel, USER, False, 60)] == list(
        range(8, 86)
    )


async def make_heavy(store):
    pile = [Item(name=f"thing {n}", note="n" * 200) for n in range(1000)]
    await store.change(change(lambda at: setattr(at.table, "ground", pile)))


async def held_mid_change(store):
    """A change to the heavy table, which goes on when the event is set."""
    begun, go_on = threading.Event(), threading.Event()

    def slow(at):
        begun.set()
        assert go_on.wait(10)
        at.table.clock += 100

    task = asyncio.create_task(store.change(change(slow)))
    assert await asyncio.to_thread(begun.wait, 10)
    return task, go_on


async def test_other_tables_play_while_a_heavy_one_is_changed(store):
    await make_heavy(store)
    task, go_on = await held_mid_change(store)
    assert await store.change(replace(tick(), place=Place(BIG + 9, BIG))) == 1
    go_on.set()
    await task
    assert await clock(store) == 100


async def test_a_heavy_tables_changes_keep_their_order_and_can_be_undone(store):
    await make_heavy(store)
    assert await asyncio.gather(*(store.change(tick()) for _ in range(3))) == [1, 2, 3]
    await store.change(undo())
    assert await clock(store) == 2


async def test_a_heavy_change_never_overwrites_another_processs(store, url):
    await make_heavy(store)
    task, go_on = await held_mid_change(store)
    await (other := Store(Database(url))).change(tick())
    await other.close()
    go_on.set()
    with pytest.raises(Busy):
        await task
    assert await clock(store) == 1


async def test_an_undo_in_the_middle_of_an_erasure_brings_nobody_back(store, monkeypatch):
    await store.change(change(lambda at: at.table.gms.append(USER)))
    await store.change(tick())
    clean = erasure._clean_snapshots

    async def after_an_undo(*arguments):
        monkeypatch.undo()
        back = change(lambda at: setattr(at, "table", at.previous), history=History.POP)
        await store.change(replace(back, actor=1))
        assert (await store.read(HERE.channel)).table.gms == [USER]
        await clean(*arguments)

    monkeypatch.setattr(erasure, "_clean_snapshots", after_an_undo)
    await store.change(change(lambda at: None, history=History.FORGET))
    assert (await store.read(HERE.channel)).table.gms == []


async def test_a_change_that_says_it_is_heavy_runs_on_another_thread_even_at_a_new_table(store):
    def work(at):
        at.table.clock += 1
        return threading.current_thread()

    assert await store.change(replace(change(work), heavy=True)) is not threading.main_thread()
    assert await store.change(change(work)) is threading.main_thread()
    assert await clock(store) == 2
