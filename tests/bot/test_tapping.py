"""Games played by tapping alone: the newest card's controls work, and one moves play on."""

import os
import random

import pytest

from engine.errors import AskFirst
from tests.support.game import METHODS
from tests.support.simulator import controls, words

STIRS = [
    ("horror", {"source": "1/d6"}),
    ("madness", {"character": "Ada"}),
    ("luck", {"who": "everyone"}),
    ("auction start", {"challenger": "Ada", "defender": "Bo"}),
    ("combatant summon", {"monster": "Troll"}),
    ("damage", {"target": "Bo", "amount": "d6"}),
    ("inventory add", {"items": "axe", "character": "Bo"}),
    ("status", {}),
    ("undo", {}),
]
ONWARD = ("Draw", "Declare", "Test Sanity", "Keep Luck", "Play on", "Next turn")


async def works_for_someone(room, card, control, chance):
    """Returns who, and what they got."""
    refusals = []
    for person in (room.ada, room.bo, room.gm):
        seen = await person.use(card, control, chance)
        if all(isinstance(refusal, AskFirst) for refusal in seen.refusals):
            return person, seen
        refusals.append(seen.text)
    pytest.fail(f"{control} works for nobody: {refusals}\n{words(card)}")


@pytest.mark.parametrize("game", ["troika", "5e"])
@pytest.mark.parametrize("method", METHODS)
async def test_there_is_no_dead_end(room, method, game):
    gm, chance = room.gm, random.Random(f"{method} {game} {os.environ.get('TAPPING_SEED')}")
    room.rng.fallback = chance
    await gm("table settings", game=game, death_saves="on")
    for player in (room.ada, room.bo):
        kit = {"background": "random"} if game == "troika" else {"attacks": "Axe +5: d8", "ac": 12}
        await player("join", stamina=30, **kit)
    await gm("combatant summon", monster="Goblin", count=2)
    await gm("encounter start", method=method)
    for _ in range(45):
        if room.table().encounter is None:
            break
        card = room.messages(room.stranger)[-1]
        offered = controls(card)
        assert any(c.get("label", "").startswith(ONWARD) for c in offered), words(card)
        if chance.random() < 0.2:
            command, options = chance.choice(STIRS)
            await gm(command, **options)
            continue
        person, seen = await works_for_someone(room, card, chance.choice(offered), chance)
        if seen.result.modal:
            assert not (await person.submit(seen, "Fight")).refusals
        elif seen.whispered and (menus := [c for c in controls(seen.private) if "options" in c]):
            await person.use(seen.private, menus[0], chance)
