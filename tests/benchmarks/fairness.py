"""How long another table waits, while each of the slowest known commands runs."""

import asyncio
import json

from bot.storage.records import JOURNAL_ROWS, UNDO_DEPTH
from engine import limits
from engine.state import document
from engine.state.notes import Note
from tests.benchmarks.endurance import slowest_while, sql
from tests.benchmarks.over_sockets import QuickDiscord, seated
from tests.benchmarks.tables import fill
from tests.support.game import GM, Game
from tests.support.monsters import hoarders, screamers, worst_cases
from tests.support.wire import until

DEFERRED = 5
AFTERMATH_SECONDS = 5  # for a board's edit or a nudge, which must not run into the next case


async def finished(discord, sending):
    answer = await sending
    if answer.body["type"] == DEFERRED:
        await until(lambda: not any(each.loading for each in discord.backend.interactions.values()))
    await asyncio.sleep(AFTERMATH_SECONDS)


def full_notes(text):
    return [
        Note(text=f"{number} {text * limits.NOTE}"[: limits.NOTE], author=GM, written_at=number)
        for number in range(limits.NOTES)
    ]


def with_a_full_past(folder, channel, user):
    """A log and notes at their limits. Every row of them, and every snapshot, names the user."""
    row = f"<@{user}> {'x' * limits.LOG_ROW}"[: limits.LOG_ROW]
    sql(
        folder,
        "INSERT INTO journal (table_id, seq, interaction_id, actor, public, for_actor, for_gms) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(channel, -seq, seq, user, row, row, row) for seq in range(1, JOURNAL_ROWS)],
    )
    sql(
        folder,
        "INSERT INTO notes (table_id, id, text, words, author, written_at, secret) "
        "VALUES (?, ?, ?, ?, ?, 0, 0)",
        [(channel, n, *[row[: limits.NOTE]] * 2, GM) for n in range(1, limits.NOTES)],
    )


async def fairness(folder):
    async with QuickDiscord() as discord:
        (bystander,), gm, cases = await seated(discord, folder, 1), discord.gm, {}

        async def seat(stored, history=0):
            stored = stored.replace(f'"gms":["{GM}"]', f'"gms":["{gm.id}"]')
            at = discord.new_channel()
            await fill(folder / "tokenbag.db", [at.id], discord.guild.id, stored, history)
            return at

        def typing(at, command, /, **options):
            return lambda: discord.command(gm, command, at=at, **options)

        for name, stored, command, options in worst_cases():
            cases[name] = typing(await seat(stored), command, **options)

        hoard = hoarders().table
        hoard.combatants[0].name = f"<@{gm.id}>"
        old, new = (
            await seat(document.dump(hoard), UNDO_DEPTH),
            await seat(document.dump(Game().table)),
        )
        with_a_full_past(folder, old.id, gm.id)
        boxes = [{"id": number, "row": 2} for number in range(1, 200_001)]
        files = {
            "200,000 boxes": json.dumps({"format": 2, "boxes": boxes}, separators=",:").encode(),
            "5 MB of items": document.export(hoard),
            "5,000 notes": document.export(Game().table, full_notes("é ")),
            "200 screams": document.export(screamers().table),
        }
        cases |= {
            "suggestions from 5 MB": lambda: discord.complete(
                gm, "inventory take", "items", "z", old
            ),
            "a note on 5 MB": typing(old, "note", text="Mind the mules"),
            "a search of a full log": typing(old, "log", find="mules"),
            "a full log as a file": typing(old, "log", file=True),
            "an export of 5 MB": typing(old, "table export"),
            "forgetting 50 snapshots": typing(old, "table forget-me"),
        }
        for what, data in files.items():
            cases[f"an import of {what}"] = lambda data=data: discord.upload(
                gm, "table import", data, new
            )
        cases["an undo to 5,000 notes"] = cases["an undo to 5 MB"] = typing(new, "undo")

        waits = {}
        async with discord.running(folder) as bot:
            await until(lambda: "Ready" in bot.log)
            await discord.draw_in([bystander])
            for name, send in cases.items():
                sent = send()
                discord.in_full.update(discord.answers)  # so that a deferral can be followed
                busy = asyncio.create_task(finished(discord, sent))
                waits[name] = await slowest_while(discord, bystander, busy)
                await busy
            assert "Traceback" not in bot.log, bot.log
            assert "⏰ Waiting for Hero" in str(discord.backend.messages), "no nudge was posted"
    worst = max(waits, key=waits.get)
    others = ", ".join(f"{name} {1000 * taken:.0f}" for name, taken in waits.items())
    report = f"{1000 * waits[worst]:.0f} ms behind {worst} (target: 300). All: {others}"
    return waits[worst] < 0.3, report
