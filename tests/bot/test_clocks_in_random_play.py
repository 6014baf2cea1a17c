"""No table waits with no clock running unless it has said so. RANDOM_PLAY_GAMES=200 tries more."""

import os
import random

import pytest

from engine.initiative import waits
from tests.support.game import METHODS
from tests.support.simulator import words

HOUR = 3600
NAMES = ["Ada", "Bo", "Orc"]
GM_COMMANDS = {
    "undo": {},
    "horror": {"source": ["1/1"]},
    "luck": {"who": ["everyone"]},
    "auction start": {"challenger": ["Ada"], "defender": ["Bo", "Orc"]},
    "encounter start": {"method": METHODS},
    "combatant add": {"name": ["Orc"], "stamina": [30]},
    "orders": {"character": NAMES, "tactic": ["attack", "manual"]},
    "table settings": {"nudge": ["off", "1 hour"], "deadline": ["off", "2 hours", "5 hours"]},
}


class Evening:
    def __init__(self, room, seed):
        self.room, self.chance = room, random.Random(seed)
        self.sides, self.backstage = [], room.guild.create_text_channel("backstage")
        self.elsewhere = room.guild.create_text_channel("elsewhere")
        self.began = {}  # for each clock, the last message before it started
        self.before = 0

    @property
    def channels(self):
        return [self.room.channel, *self.sides]

    def said(self, since, channels=None):
        shown = (c.history(viewer=self.room.stranger.actor) for c in channels or self.channels)
        return [words(message) for each in shown for message in each if message.id > since]

    async def play(self):
        person = self.chance.choice([self.room.gm, self.room.ada, self.room.bo])
        command = "draw" if person is self.room.gm else self.chance.choice(["draw", "skill"])
        await person(command, at=self.chance.choice(self.channels))

    async def rule(self):
        command, options = self.chance.choice(list(GM_COMMANDS.items()))
        await self.room.gm(command, **{k: self.chance.choice(v) for k, v in options.items()})

    async def kill_whoever_is_up(self):
        for who in self.room.table().actors:
            await self.room.gm("damage", target=who.name, amount="999")
            await self.wait()
            await self.room.gm("join" if who.is_foe else "heal", **self._cure(who))

    def _cure(self, who):
        return {"name": "Gm's own"} if who.is_foe else {"target": who.name, "amount": "9"}

    async def look_or_roll_in_secret(self):
        before = self.room.table().post
        await self.room.stranger("table settings")
        await self.room.gm("roll", at=self.backstage, dice="d6", secret=True)
        assert self.room.table().post == before

    async def link(self):
        self.sides.append(side := self.room.guild.create_text_channel("side"))
        await self.room.gm("table link", at=side, channel=self.room.channel)
        await self.room.ada("roll", at=side, dice="1")

    async def lose_a_side(self):
        if self.sides:
            side = self.sides.pop()
            self.began = dict.fromkeys(self.began)  # what was said there has gone with it
            if self.chance.random() < 0.5:
                await self.room.gm("table unlink", at=side)
            else:
                self.room.env.backend.delete_channel(side.id)
                await self.room.env.settle()

    async def set_aside(self):
        room = self.room
        while self.sides:
            self.began = dict.fromkeys(self.began)
            await room.gm("table unlink", at=self.sides.pop())
        await room.gm("table unlink", at=self.backstage)
        if (await room.gm("table link", channel=self.elsewhere)).public:
            await room.env.advance_time(self.chance.choice([1, 9]) * HOUR)
            await room.gm("table unlink")
        await room.gm("table link", at=self.backstage, channel=room.channel)

    async def wait(self):
        """Until a timer is due. It must then speak, once, where the players can read it."""
        room = self.room
        for _ in range(self.chance.choice([1, 1, 4])):
            if not (post := room.table().post) or not post.due:
                return
            self.before = room.env.backend.snowflake()
            await room.env.advance_time(max(post.due - room.env.now().timestamp(), 0) + 1)
            said, after = self.said(self.before), room.table().post
            assert said and not any("I was away" in each for each in said)
            assert after is None or after.misses <= post.misses + 1
            self.check()

    def check(self):
        table = self.room.table()
        if not (table.settings.nudge or table.settings.deadline):
            return
        clocks = table.post.waits if table.post else {}
        now = {each: (each.key, clocks[each.key].since) for each in _public(waits.waited(table))}
        self.began = {clock: self.began.get(clock, self.before) for clock in now.values()}
        for what, clock in now.items():
            if table.post.paused or not any(waits.schedule(table, what, clocks[what.key])):
                if self.began[clock] is not None:
                    assert _says_so("\n".join(self.said(self.began[clock])), table, what), what
            else:
                assert table.next_timer > self.room.env.now().timestamp() - 5


def _public(waited):
    return [each._replace(people=tuple(who.is_foe for who in each.people)) for each in waited]


def _says_so(said, table, what):
    if table.post.paused:
        return "until someone plays" in said
    if table.settings.nudge:
        return "last reminder" in said
    # Whether the enemies have a tactic, and so a deadline, is the GM's secret.
    enemies = what.kind in ("turn", "declaration") and (not what.people or any(what.people))
    return ("asked <t:" if enemies else "no deadline") in said


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAY_GAMES", 5))))
async def test_a_clock_runs_or_the_table_has_said_that_none_does(party, seed):
    evening = Evening(party, seed)
    party.pace = 0
    party.rng.fallback.seed(seed)
    await party.gm("table gm", at=evening.elsewhere, user=party.gm)
    await party.gm("table link", at=evening.backstage, channel=party.channel)
    await party.gm("table settings", nudge=["off", "1 hour"][seed % 2], deadline="2 hours")
    await party.gm("combatant add", name="Orc", stamina=30)
    await party.gm("encounter start", method=METHODS[seed % len(METHODS)])
    steps = [evening.play, evening.rule, evening.wait] * 3
    steps += [evening.kill_whoever_is_up, evening.look_or_roll_in_secret]
    steps += [evening.link, evening.lose_a_side, evening.set_aside]
    evening.check()
    for step in evening.chance.choices(steps, k=50):
        evening.before = party.env.backend.snowflake()
        await step()
        evening.check()
