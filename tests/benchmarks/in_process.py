"""The store, the engine and the cards, without Discord."""

import asyncio
import contextlib
import itertools
import random
import sqlite3
import time
import zlib
from statistics import median

from bot.cards import compose, message
from bot.storage.backup import url_of
from bot.storage.database import Database
from bot.storage.records import Change, Entry, Place
from bot.storage.store import Store
from engine.context import Context
from engine.play import apply
from engine.rules import downtime, turns
from engine.state import document
from tests.benchmarks.tables import fight, fill
from tests.support.game import GM, Game

RNG = random.Random(1)
_interactions = itertools.count(1)


def draw(table):
    ctx = Context(GM, RNG)
    apply(table, ctx, turns.draw)
    return ctx


def stored_draw(channel, *, with_card):
    def work(at):
        ctx = draw(at.table)
        if with_card:
            message.arguments(compose.tell(at.table, ctx).reply.public)
        return Entry("A turn"), None

    return Change(Place(channel, 1), next(_interactions), GM, work)


@contextlib.asynccontextmanager
async def store_of(file, tables, combatants, history=0):
    await fill(file, range(1, tables + 1), 1, fight(combatants, GM), history)
    store = Store(Database(url_of(file)))
    yield store
    await store.close()


def plain_loop(file, commands, *, same_work):
    """One synchronous connection, one commit a command."""
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous=FULL")
        execute, start = connection.execute, time.perf_counter()
        for number in range(commands):
            channel, seq = number % 200 + 1, next(_interactions)
            execute("BEGIN IMMEDIATE")
            (before,) = execute("SELECT document FROM channels WHERE id = ?", (channel,)).fetchone()
            draw(table := document.load(before))
            after = document.seal(table, before) if same_work else document.dump(table)
            execute("UPDATE channels SET document = ? WHERE id = ?", (after, channel))
            if same_work:
                execute(
                    "INSERT INTO journal (table_id, seq, interaction_id, public) VALUES (?, ?, "
                    "?, ?)",
                    (channel, seq, seq, "A turn"),
                )
                execute(
                    "INSERT OR REPLACE INTO snapshots (table_id, slot, state) VALUES (?, ?, ?)",
                    (channel, seq // 200 % 50, zlib.compress(before.encode(), 1)),
                )
            execute("COMMIT")
        return commands / (time.perf_counter() - start)


async def throughput(folder):
    async def busy(channel):
        for _ in range(10):
            await store.change(stored_draw(channel, with_card=False))

    ours, plain, bare = [], [], []
    await fill(folder / "plain.db", range(1, 201), 1, fight(20, GM))
    async with store_of(folder / "store.db", 200, 20) as store:
        for _ in range(5):
            start = time.perf_counter()
            await asyncio.gather(*map(busy, range(1, 201)))
            ours.append(2000 / (time.perf_counter() - start))
            plain.append(plain_loop(folder / "plain.db", 2000, same_work=True))
            bare.append(plain_loop(folder / "plain.db", 2000, same_work=False))
    ours, plain, bare = map(median, (ours, plain, bare))
    return ours >= plain, (
        f"{ours:.0f} commands/s, {ours / plain:.2f}× a plain loop's {plain:.0f} (target: 1× or "
        "more); "
        f"{ours / bare:.2f}× the {bare:.0f} of a loop with no journal, undo or validation"
    )


async def milliseconds(*stores_and_sizes):
    """The median time of one draw and its card in each store, taken in turn."""
    times = [[] for _ in stores_and_sizes]
    for _ in range(500):
        for (store, size), taken in zip(stores_and_sizes, times, strict=True):
            change, start = stored_draw(RNG.randint(1, size), with_card=True), time.perf_counter()
            await store.change(change)
            taken.append(1000 * (time.perf_counter() - start))
    return map(median, times)


async def combatants(folder):
    async with store_of(folder / "a.db", 1, 20) as few, store_of(folder / "b.db", 1, 200) as many:
        small, large = await milliseconds((few, 1), (many, 1))
    report = f"{large:.1f} ms at 200 and {small:.1f} ms at 20: {large / small:.2f}× (target: 10×)"
    return large <= 10 * small, report


async def tables(folder):
    async with (
        store_of(folder / "a.db", 1000, 20, history=10) as few,
        store_of(folder / "b.db", 10_000, 20, history=10) as many,
    ):
        small, large = await milliseconds((few, 1000), (many, 10_000))
    report = (
        f"{large:.1f} ms at 10,000 and {small:.1f} at 1,000: {large / small:.2f}× (target: 1.2×)"
    )
    return large <= 1.2 * small, report


async def jump(folder):
    game = Game.party()
    for row in (46, 52, 61):
        game.mad("Ada", row, 6)
    stored, times = document.dump(game.table), {"1 day": [], "120 months": []}
    for _ in range(500):
        for amount, taken in times.items():
            table, start = document.load(stored), time.perf_counter()
            downtime.pass_time(table, Context(GM, RNG), amount)
            taken.append(1000 * (time.perf_counter() - start))
    day, decade = map(median, times.values())
    return decade <= 3 * day, f"{decade:.2f} ms for 120 months and {day:.2f} ms for 1 day"
