"""The real process against the loopback Discord. Linux only: memory is read from /proc."""

import asyncio
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from aiohttp import web

from tests.benchmarks.tables import fight, fill
from tests.support.kills import kill_repeatedly
from tests.support.wire import Answer, LoopbackDiscord, json_response, until

BARE_IMPORTS = "discord.ext.commands, sqlalchemy.ext.asyncio, aiosqlite, pydantic_settings"


class QuickDiscord(LoopbackDiscord):
    """Takes replies without simulating them. Time spent here would flatter the ratio."""

    async def _rest(self, request: web.Request):
        found = re.match(r"interactions/(\d+)", request.match_info["path"])
        if not found or int(found[1]) in self.in_full:
            return await super()._rest(request)
        self.answers.pop(int(found[1])).set_result(Answer(await request.json(), None))
        return json_response({"interaction": {"id": found[1], "type": 2}})

    async def draw_in(self, channels, session=-1):
        """Seconds from the first /draw until the last reply."""
        payloads = [self.command_payload(self.gm, "draw", channel) for channel in channels]
        start = time.perf_counter()
        answers = await asyncio.gather(*[self.send(payload, session) for payload in payloads])
        taken = time.perf_counter() - start
        assert not any(answer.private for answer in answers), "a draw was refused"
        self.sessions[session].frames.clear()
        return taken


async def seated(discord, folder, count):
    channels = [discord.new_channel() for _ in range(count)]
    stored = fight(20, discord.gm.id)
    await fill(folder / "tokenbag.db", [each.id for each in channels], discord.guild.id, stored)
    return channels


async def burst(folder):
    async with QuickDiscord() as discord:
        channels = await seated(discord, folder, 200)
        async with (
            discord.running(folder, module="tests.benchmarks.fixed_embed_bot"),
            discord.running(folder) as bot,
        ):
            await until(lambda: "Ready" in bot.log)
            runs = [[await discord.draw_in(channels, which) for which in (0, 1)] for _ in range(15)]
    fixed, ours = (median(times) for times in zip(*runs, strict=True))
    worst = max(taken for _, taken in runs)
    return ours <= 2.5 * fixed and worst < 3, (
        f"{1000 * ours:.0f} ms, {ours / fixed:.2f}× a fixed embed's {1000 * fixed:.0f} ms "
        f"(target: 2.5×); the slowest of 15 bursts took {1000 * worst:.0f} ms (target: under 3 s)"
    )


def mebibytes(status):
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


async def memory(folder):
    script = f"import {BARE_IMPORTS}; print(open('/proc/self/status').read())"
    bare = mebibytes(subprocess.check_output([sys.executable, "-c", script], text=True))
    async with QuickDiscord() as discord:
        channels, samples = await seated(discord, folder, 1000), []
        async with discord.running(folder) as bot:
            for _ in range(21):
                for start in range(0, 1000, 100):
                    await discord.draw_in(channels[start : start + 100])
                samples.append(mebibytes(Path(f"/proc/{bot.child.pid}/status").read_text()))
            for start in (0, 0, 200, 200, 400, 400):
                await discord.draw_in(channels[start : start + 200])
            busy = mebibytes(Path(f"/proc/{bot.child.pid}/status").read_text())
    first, middle, last = samples[0], samples[10], samples[20]
    return max(*samples, busy) <= 1.5 * bare and last - middle < 1, (
        f"{first:.1f} MiB with 1,000 tables played, {first / bare:.2f}× the bare imports' "
        f"{bare:.1f} "
        f"(target: 1.5×); {middle:.1f} after 10,000 more commands and {last:.1f} after 20,000; "
        f"{busy:.1f} ({busy / bare:.2f}×) with the cache full of busy tables (target: 1.5×)"
    )


async def kills(folder):
    async with LoopbackDiscord() as discord:
        commands = await kill_repeatedly(discord, folder, times=100)
    return True, f"100 kills over {commands:,} commands: none shown was lost, and the file is sound"
