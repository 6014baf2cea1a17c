"""Whether one table, a long campaign, a long log, notes, a library or timers can slow play."""

import asyncio
import contextlib
import json
import random
import sqlite3
import time
import tracemalloc
from pathlib import Path
from statistics import median

from bot.cards import message
from bot.cards.log import Happening, recap_card
from bot.flows.log import search
from bot.storage import notes as stored_notes
from engine import limits
from engine.rules import characters, edit, gear
from engine.state import document
from engine.state.notes import Note
from engine.views.journal import Reader
from tests.benchmarks.in_process import milliseconds, store_of
from tests.benchmarks.over_sockets import QuickDiscord, seated
from tests.benchmarks.tables import fight, fill
from tests.support import packs
from tests.support.game import GM, Game
from tests.support.wire import until


def sql(folder, query, rows):
    with contextlib.closing(sqlite3.connect(folder / "tokenbag.db")) as connection, connection:
        connection.executemany(query, rows)


async def slowest_while(discord, channel, busy):
    """The slowest draw in this channel until `busy` is done."""
    slowest = await discord.draw_in([channel])
    while not busy.done():
        slowest = max(slowest, await discord.draw_in([channel]))
    return slowest


def after_a_year(gm):
    """A death a fortnight, each with its kit, and 3,000 things dropped."""
    game, rng = Game(), random.Random(2)
    game.table = document.load(fight(20, GM))
    for number in range(26):
        game.gm(characters.join, f"Late {number}", background="random", rng=rng)
        game.gm(edit.edit, f"Late {number}", edit.Edits(dead=True))
    for number in range(60):
        things = ", ".join(f"thing {number}-{n}" for n in range(50))
        game.gm(gear.add, things, "Character 0")
        game.gm(gear.drop, things, "Character 0")
    game.table.gms = [gm]
    return document.dump(game.table)


async def campaign(folder):
    async with QuickDiscord() as discord:
        (new,), old = await seated(discord, folder, 1), discord.new_channel()
        await fill(folder / "tokenbag.db", [old.id], discord.guild.id, after_a_year(discord.gm.id))
        async with discord.running(folder):
            for _ in range(30_000):
                await discord.draw_in([old])
            runs = [[await discord.draw_in([at]) for at in (new, old)] for _ in range(500)]
    first, last = (1000 * median(times) for times in zip(*runs, strict=True))
    report = (
        f"{last:.1f} ms after a year and {first:.1f} at first: {last / first:.2f}× (target: 1.5×)"
    )
    return last <= 1.5 * first, report


async def log(folder):
    """Format 1 did not bound a row, so that is measured too."""
    results = []
    for name, size in (("new", limits.LOG_ROW), ("old", 723_000)):
        (folder / name).mkdir()
        async with store_of(folder / name / "tokenbag.db", 1, 20) as store:
            row = ("x" * 59 + "\n") * (size // 60)
            rows = ((seq, seq, GM if seq == 500 else 1, row) for seq in range(1, 1001))
            sql(folder / name, "INSERT INTO journal VALUES (1, ?, ?, ?, 1, ?, NULL, NULL)", rows)

            async def page():
                start = time.perf_counter()
                entries = await store.page(1, GM, True, None)
                recap_card([Happening(e.seq, e.round, e.public, e.actor == GM) for e in entries])
                return 1000 * (time.perf_counter() - start)

            taken = median([await page() for _ in range(9)])
            tracemalloc.start()
            await page()
            results.append((taken, tracemalloc.get_traced_memory()[1] / 2**20))
            tracemalloc.stop()
    (new, used), (old, old_used) = results
    return new < 100, (
        f"{new:.0f} ms and {used:.1f} MiB with 1,000 full rows (target: 100 ms); "
        f"{old:.0f} ms and {old_used:.1f} MiB with format 1's rows of 723 KB"
    )


async def notes(folder):
    rng = random.Random(1)
    vocabulary = [f"{start}{end}" for start in ("mill", "Crypt", "ré", "gob") for end in range(500)]

    def prose(words):
        return " ".join(rng.choices(vocabulary, k=words))

    async with (
        store_of(folder / "none.db", 1, 20, history=1000) as none,
        store_of(folder / "tokenbag.db", 1, 20, history=1000) as many,
    ):
        at = await many.read(1)
        sees = {who.id: who.name for who in at.table.combatants}
        kept = [
            Note(
                text=prose(100)[: limits.NOTE],
                author=GM + number % 5,
                written_at=number,
                secret=number % 10 == 0,
                who=rng.choice([None, *sees]),
            ).indexed()
            for number in range(limits.NOTES)
        ]
        async with many.database.writing() as connection:
            await stored_notes.replace(connection, 1, 0, 10**6, kept)
        without, with_notes = await milliseconds((none, 1), (many, 1))
        turn = "⚔️ **Ada** hits **Goblin 2** for 6: {}\n🎲 [3, 5] + 4 against [2, 2]\n**Bo**'s turn"
        turns = ((turn.format(prose(12)), seq) for seq in range(1500))
        sql(folder, "UPDATE journal SET public = ? WHERE seq = ?", turns)

        times = {typed: [] for typed in ("nowhere", "RE499", "mill", "goblin crypt12 gob7")}
        for _ in range(15):
            for typed, taken in times.items():
                start = time.perf_counter()
                card = await search(many, await many.read(1), Reader(GM + 1, False, sees), typed)
                message.arguments(card)
                taken.append(1000 * (time.perf_counter() - start))
                assert ("Found" in card.title) == (typed != "nowhere")
    slowest = max(map(median, times.values()))
    return with_notes <= 1.1 * without and slowest < 100, (
        f"a draw takes {with_notes:.1f} ms with {len(kept):,} notes and {without:.1f} with none: "
        f"{with_notes / without:.2f}× (target: 1.1×); the slowest search {slowest:.0f} ms "
        "(target: 100)"
    )


async def library(folder):
    async with QuickDiscord() as discord:
        (bystander,) = await seated(discord, folder, 1)
        async with discord.running(folder) as bot:
            await until(lambda: "Ready" in bot.log)
            before = median([await discord.draw_in([bystander]) for _ in range(200)])
            await discord.upload(discord.gm, "library import", packs.bestiary(2000).encode())
            done = asyncio.create_task(until(lambda: "@original" in discord.requests[-1]))
            held = await slowest_while(discord, bystander, done)
            after = median([await discord.draw_in([bystander]) for _ in range(200)])
            times = []
            for typed in ["", "b", "beast 19", "of the deep", "zzz"] * 10:
                start = time.perf_counter()
                answer = await discord.complete(
                    discord.gm, "combatant summon", "monster", typed, bystander
                )
                times.append(time.perf_counter() - start)
                assert typed == "zzz" or "Beast" in json.dumps(answer.body)
    return max(times) < 0.05 and held < 1, (
        f"autocomplete over 2,000 entries in {1000 * median(times):.0f} ms, and "
        f"{1000 * max(times):.0f} "
        f"at worst (target: 50); another table waited {1000 * held:.0f} ms at most during the "
        f"import; "
        f"a draw took {1000 * before:.1f} ms before and {1000 * after:.1f} after"
    )


async def timers(folder):
    def processor_seconds(process):
        return int(Path(f"/proc/{process.child.pid}/schedstat").read_text().split()[0]) / 1e9

    used = []
    async with QuickDiscord() as discord:
        await seated(discord, folder, 10_000)
        for due in (None, int(time.time()) + 86400):
            sql(folder, "UPDATE channels SET due_at = ?, due_in = id", [(due,)])
            async with discord.running(folder) as bot:
                await until(lambda: "Ready" in bot.log)
                await asyncio.sleep(3)
                start = processor_seconds(bot)
                await asyncio.sleep(30)
                used.append(1000 * (processor_seconds(bot) - start))
    return used[1] < used[0] + 10, (
        f"{used[1]:.0f} ms of processor in 30 idle seconds with 10,000 timers, and {used[0]:.0f} "
        f"with none"
    )
