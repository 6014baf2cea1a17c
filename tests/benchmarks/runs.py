"""A turn in one tap, with the turns that then play themselves, in the real process."""

import asyncio
import time
from statistics import median

from engine import limits
from engine.state import document
from engine.state.facets import Pool
from engine.state.orders import Tactic
from tests.benchmarks.over_sockets import QuickDiscord, seated
from tests.benchmarks.tables import fight, fill
from tests.support.kills import table_in
from tests.support.wire import Answer, until

TAPS = 200
_QUIET_SECONDS = 0.03  # for the bot to take the buttons off the card that was tapped


def a_round_for_each_tap(gm):
    """The usual table in clockwork order. One character is played, and twelve others fight on."""
    table = document.load(fight(20, gm, method="clockwork"))
    table.settings.enemy_turns = "auto"
    for number, who in enumerate(table.combatants):
        who.stamina = Pool(now=limits.STAT, max=limits.STAT)
        who.luck = who.luck and Pool(now=0, max=who.luck.max)  # an offer of it would stop the run
        who.initiative = who.initiative if number <= limits.RUN else 0
        who.tactic = Tactic(when="always") if number and not who.is_foe else None
    return document.dump(table)


async def run(folder):
    async with QuickDiscord() as discord:
        (plain,), at = await seated(discord, folder, 1), discord.new_channel()
        stored = a_round_for_each_tap(discord.gm.id)
        await fill(folder / "tokenbag.db", [at.id], discord.guild.id, stored)
        async with discord.running(folder) as bot:
            await until(lambda: "Ready" in bot.log)
            first = discord.command_payload(discord.gm, "draw", at)
            discord.in_full.add(int(first["id"]))
            card, draws, taps = await discord.send(first), [], []
            posted = card.message_id
            for _ in range(TAPS):
                label = card.body["data"]["components"][-1]["components"][0]["label"]
                answer = discord.press(discord.gm, Answer(card.body, posted), label, at)
                start, card = time.perf_counter(), await answer
                taps.append(time.perf_counter() - start)
                await asyncio.sleep(_QUIET_SECONDS)
                draws.append(await discord.draw_in([plain]))
                await asyncio.sleep(_QUIET_SECONDS)
    rounds = table_in(folder, at).fight.number
    assert rounds >= TAPS, f"{TAPS} taps played only {rounds} rounds"
    tap, draw = (1000 * median(times) for times in (taps, draws))
    report = f"{tap:.1f} ms for 13 turns and {draw:.1f} for a draw: {tap / draw:.2f}× (target: 4×)"
    return tap <= 4 * draw, report
