"""The real process is killed at a chosen point in a run of twelve turns."""

import signal
import sys

import pytest

from tests.support.kills import stored, table_in

# The bot kills itself when a function is called for the nth time.
FUSE = """
import itertools, os, pkgutil, signal
owner, calls = pkgutil.resolve_name({owner!r}), itertools.count(1)
real = getattr(owner, {name!r})
def fused(*arguments, **named):
    if next(calls) == {nth}:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*arguments, **named)
setattr(owner, {name!r}, fused)
"""
POINTS = {
    "at the sixth blow": ("engine.acts.standing", "by_tactic", 6, False),
    "between two writes": ("bot.storage.database:Database", "insert", 1, False),
    "before the reply": ("bot.delivery", "deliver", 1, True),
}


def blows(table):
    return sum(who.stamina.max - who.stamina.now for who in table.combatants)


@pytest.mark.parametrize("point", POINTS)
async def test_a_kill_leaves_all_of_a_run_or_none(discord, tmp_path, point):
    def state():
        rows = (
            stored(tmp_path, f"SELECT count(*) FROM {t}")[0][0] for t in ("journal", "snapshots")
        )
        return table_in(tmp_path, discord.channel), *rows

    gm, sure_hit = discord.gm, {"stamina": 500, "ac": 1, "attacks": "Club +20: 1d4"}
    async with discord.running(tmp_path):
        await discord.command(gm, "table settings", game="5e", enemy_turns="auto")
        await discord.command(discord.ada, "join", **sure_hit)
        await discord.command(discord.ada, "orders", tactic="attack", when="always")
        await discord.command(gm, "combatant add", name="Orc", **sure_hit)
        card = await discord.command(gm, "encounter start")
    before, entries, snapshots = state()

    owner, name, nth, committed = POINTS[point]
    fuse = FUSE.format(owner=owner, name=name, nth=nth)
    program = [sys.executable, "-c", fuse + discord.bootstrap()[1]]
    async with discord.running(tmp_path, program=program) as bot:
        answer = discord.press(gm, card, "Next turn")
        await bot.finish()
        assert bot.child.returncode == -signal.SIGKILL and not answer.done()
        answer.cancel()
    assert stored(tmp_path, "PRAGMA integrity_check") == [("ok",)]
    assert committed or state() == (before, entries, snapshots)

    async with discord.running(tmp_path):
        # The same tap plays the run if it was lost, and nothing if it was kept.
        assert (await discord.press(gm, card, "Next turn")).private == committed
        after, *rows = state()
        assert after.fight.stalled and blows(after) and rows == [entries + 1, snapshots + 1]
        await discord.command(gm, "undo")
    undone = state()[0]
    assert (undone.combatants, undone.encounter) == (before.combatants, before.encounter)
