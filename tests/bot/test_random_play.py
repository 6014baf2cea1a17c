"""Random commands and taps through the real bot. RANDOM_PLAY_GAMES=200 searches for longer."""

import asyncio
import contextlib
import os
import random
import re
from collections import Counter
from operator import methodcaller
from typing import get_args

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from engine.content.builtin import BUILT_IN, ROWS
from engine.content.effects import NO_EFFECTS
from engine.state import document
from engine.state.orders import TacticName
from tests.support.game import METHODS, game_state
from tests.support.simulator import controls, open_room, words

NAMES = ["Ada", "Bo", "Orc", "Orc 1", "Orc 2", "Mule", "Wolf", "Rats", "Lurker"]
MAYBE = [None, None, *NAMES]
FLAG = [None, None, True]
KIT = "sword, bow, mail, shield, 3 arrows, 4 provisions"
ITEMS = ["sword", "anvil (9)", "torch x2, sword", "bow", "mail, shield", "2 arrows", "provisions"]
CARRYING = ("inventory drop", "inventory take", "inventory give")
SPELLS = [spell.name for spell in BUILT_IN.spells if spell.effects != NO_EFFECTS or spell.rite]
ENEMY_STAMINA = "/7351"

COMMANDS = {
    "draw": {},
    "join": {"name": ["Ada", "Bo", "Cy"], "sanity": [0, 7], "background": [None, "random"]},
    "cast": {"spell": SPELLS, "targets": MAYBE, "character": MAYBE},
    "versus": {"target": NAMES, "skill": [None, "Sneak"], "character": MAYBE},
    "advance": {"character": MAYBE},
    "train": {"skill": ["Sneak"], "character": NAMES},
    "sanity": {"source": [None, "Ghost", "Cutroika"], "character": MAYBE, "secret": FLAG},
    "luck": {"character": MAYBE, "who": [None, None, "everyone", "Orc"]},
    "skill": {"character": MAYBE},
    "attack": {
        "target": NAMES,
        "character": MAYBE,
        "luck": FLAG,
        "weapon": [None, "Bow"],
        "style": [None, None, "unawares", "grapple", "into_melee"],
    },
    "damage": {"target": NAMES, "amount": ["d6", "20", "9999"]},
    "heal": {"target": [*NAMES, "party"], "amount": ["d6"], "temporary": FLAG},
    "inventory add": {"items": ITEMS, "character": MAYBE},
    "inventory drop": {"items": ITEMS, "character": MAYBE},
    "inventory take": {"items": ITEMS},
    "inventory fast": {"items": ITEMS},
    "inventory equip": {"items": ITEMS, "remove": FLAG},
    "inventory grab": {"items": ITEMS},
    "inventory use": {"items": ITEMS},
    "inventory order": {"items": ITEMS},
    "inventory discard": {"items": ITEMS, "ground": FLAG},
    "inventory give": {"items": ITEMS, "to": NAMES},
    "strain": {"amount": [-1, 3], "character": MAYBE},
    "declare": {"action": ["Fight"], "magic": FLAG, "character": MAYBE},
    "auction start": {"challenger": NAMES[:2], "defender": NAMES},
    "auction close": {},
    "bid": {"amount": [0, 2, 5], "character": MAYBE},
    "feature add": {"feature": ["Alert", "Thief"]},
    "encounter start": {"method": METHODS},
    "encounter end": {"keep": FLAG},
    "combatant add": {"name": ["Orc"], "count": [1, 2], "stamina": [None, 7351], "hidden": FLAG},
    "combatant summon": {"monster": ["Orc", "Troll"], "count": [1, 3], "mob": FLAG},
    "screen": {},
    "orders": {
        "character": [*MAYBE, "everyone"],
        "tactic": [None, *get_args(TacticName)],
        "target": [None] * 18 + NAMES,
        "when": [None, "deadline", "always"],
        "spend": FLAG,
    },
    "combatant mob": {"name": ["Rats"], "count": [6], "stamina": [2], "morale": FLAG},
    "combatant companion": {"name": ["Wolf"], "ranger": NAMES[:2], "acts": [None, "own_token"]},
    "combatant edit": {
        "name": NAMES,
        "away": [None, True, False, False],
        "initiative": [None, None, 0, 3],
        "dead": [None, None, False],
        "weapon": [None, "Sword", "Axe"],
        "armour": [None, 1, 2],
        "ac": [None, 12],
        "attacks": [None, "Bite +4: 2d6"],
    },
    "combatant remove": {"name": NAMES},
    "combatant reveal": {"name": NAMES},
    "horror": {"source": ["Ghost", "Cutroika"]},
    "madness": {"character": NAMES[:2] + NAMES, "row": [str(row) for row in ROWS]},
    "condition add": {
        "target": NAMES,
        "name": ["Hex"],
        "duration": ["next turn", "2 rounds", "scene"],
        "whose": [None] * 9 + NAMES,
        "damage": [None, "d6"],
        "loses_turns": FLAG,
        "effect": [None, None, "knocked_down", "drowning", "fire"],
    },
    "condition end": {"target": NAMES, "name": ["Hex"]},
    "time": {"amount": ["1 turn", "2 days", "scene", "session"]},
    "rest": {"place": ["safe", "rough", "breather"]},
    "box": {"opener": MAYBE},
    "table settings": {
        "enemy_tokens": ["shared", "named"],
        "enemy_turns": ["gm", "auto"],
        "enemy_cap": ["on", "off"],
        "bidding": ["sealed", "open"],
        "death_saves": ["off", "on"],
        "luck_versus_death": ["off", "on"],
        "encumbrance": ["slots", "troika"],
    },
    "odds": {"character": MAYBE, "source": [None, "Ghost"]},
    "sheet": {"character": MAYBE},
    "status": {},
    "log": {},
}
PEOPLE = st.sampled_from(["gm", "gm", "gm", "ada", "bo"])
# Hypothesis favours the first few choices, so one drawn seed spreads them evenly.
CHANCE = st.integers(0, 2**32).map(random.Random)


def all_items(table):
    found = Counter()
    for item in [*table.ground, *(item for who in table.combatants for item in who.items)]:
        found[item.name] += 1 if item.count is None else item.count
    return found


def unplanned(table):
    """Making a plan is no change that undo counts."""
    everyone = [who.model_copy(update={"plan": None}) for who in table.combatants]
    return table.model_copy(update={"combatants": everyone})


def machine(runner, room, method):
    class RandomPlay(RuleBasedStateMachine):
        @initialize(game=st.sampled_from(["troika", "5e"]), chance=CHANCE)
        def sit_down(self, game, chance):
            room.rng.fallback = chance
            runner.run(self._sit_down(game))

        async def _sit_down(self, game):
            room.channel = room.guild.create_text_channel("another")
            await room.seat_party()
            await room.ada("combatant edit", name="Ada", skills=" 3, ".join([*SPELLS, "Sneak 1"]))
            await room.ada("inventory add", items=KIT)
            await room.ada("inventory equip", items="sword, mail, shield")
            await room.gm("combatant add", name="Orc", count=2, stamina=7351)
            await room.gm("combatant add", name="Mule", kind="henchman", owner=room.bo, stamina=6)
            await room.gm("combatant add", name="Lurker", hidden=True, stamina=7351)
            await room.gm("table settings", enemy_turns=room.rng.fallback.choice(["gm", "auto"]))
            await room.gm("encounter start", method=method, game=game)
            self.history, self.lurking = [], True

        @rule(person=PEOPLE, chance=CHANCE)
        def command(self, person, chance):
            for _ in range(3):
                name = chance.choice(
                    ["draw"] * 10 + ["madness", "cast", "cast", "orders"] * 2 + list(COMMANDS)
                )
                picked = {key: chance.choice(values) for key, values in COMMANDS[name].items()}
                options = {key: value for key, value in picked.items() if value is not None}
                before = all_items(room.table())
                runner.run(
                    self._check(getattr(room, person), methodcaller("__call__", name, **options))
                )
                assert name not in CARRYING or all_items(room.table()) == before

        @rule(person=PEOPLE, chance=CHANCE)
        def tap(self, person, chance):
            runner.run(self._tap(getattr(room, person), chance))

        async def _tap(self, person, chance):
            recent = room.messages(person)[-4:]
            offered = [(message, control) for message in recent for control in controls(message)]
            if not offered:
                return
            message, control = chance.choice(offered)
            seen = await self._check(person, lambda who: who.use(message, control, chance))
            if seen.result.modal:
                await self._check(person, lambda who: who.submit(seen, "Something"))

        @rule(chance=CHANCE)
        def first_button_twice(self, chance):
            runner.run(self._first_button_twice(chance))

        async def _first_button_twice(self, chance):
            card = (await room.gm("status")).public
            first = next((each for each in controls(card) if "label" in each), None)
            if first and first["custom_id"].split(":")[1] in ("turn", "play_it", "play_on"):
                seen = await self._check(room.gm, methodcaller("use", card, first, chance))
                if not seen.refusals:
                    assert (await room.gm.press(first["custom_id"])).refusals

        @rule(person=PEOPLE, name=st.sampled_from(NAMES), chance=CHANCE)
        def plan(self, person, name, chance):
            runner.run(self._plan(getattr(room, person), name, chance))

        async def _plan(self, person, name, chance):
            panel = await self._check(person, lambda who: who("orders", character=name, plan=True))
            for control in controls(panel.message)[:1]:
                await self._check(person, methodcaller("use", panel.message, control, chance))

        @rule()
        def undo(self):
            if self.history:
                gms = room.table().gms
                seen = runner.run(room.gm("undo"))
                now = game_state(unplanned(room.table()))
                assert (now, room.table().gms) == (self.history.pop(), gms)
                self._keeps_secrets(room.gm, seen)

        async def _check(self, person, act):
            before, depth = room.table(), self._undo_depth()
            seen = await act(person)
            after = room.table()
            assert not room.logged, room.take_errors()
            assert game_state(document.read_export(document.export(after))) == game_state(after)
            for who in after.combatants:
                assert who.weapon not in who.parted
                assert who.armour >= max((i.armour for i in who.items if i.equipped), default=0)
            assert not any(item.equipped for item in after.ground)
            if self._undo_depth() > depth:
                self.history = [*self.history, game_state(unplanned(before))][-50:]
            else:
                assert after == before or (
                    not seen.refusals and not seen.public and unplanned(after) == unplanned(before)
                )
            self._keeps_secrets(person, seen)
            return seen

        def _undo_depth(self):
            return room.sql("SELECT undo_depth FROM channels WHERE id = ?", room.channel.id)[0][0]

        def _keeps_secrets(self, person, seen):
            table = room.table()
            self.lurking &= not any(w.name == "Lurker" and not w.hidden for w in table.combatants)
            shown = [seen.public, None if person is room.gm else seen.private]
            text = "\n".join(words(m) + str(m.components) for m in shown if m)
            text = re.sub("Nobody here is called “.*”", "", text)
            assert ENEMY_STAMINA not in text
            assert not (self.lurking and "Lurker" in text)
            if table.auction and table.auction.sealed:
                assert not re.search(r"bids? \d", seen.announced)

    return RandomPlay


@pytest.mark.parametrize("method", METHODS)
def test_random_play(tmp_path, method):
    games = int(os.environ.get("RANDOM_PLAY_GAMES", 5))
    how = settings(max_examples=games, stateful_step_count=40, phases=[Phase.generate])
    with asyncio.Runner() as runner:
        stack = contextlib.AsyncExitStack()
        room = runner.run(stack.enter_async_context(open_room(tmp_path / "game.db")))
        try:
            run_state_machine_as_test(machine(runner, room, method), settings=how)
            assert len(room.sql("SELECT * FROM journal")) > 10 * games
        finally:
            runner.run(stack.aclose())  # which fails on any card that Discord would reject
