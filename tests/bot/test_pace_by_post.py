"""A fight by post, on the test clock, with people who each look in once a day."""

import pytest

from engine.initiative import cycle
from tests.support.simulator import open_room
from tests.support.tapping import awaited, first_button, latest, seat

HOUR = 3600


async def look_in(room, person, name, plans):
    while not cycle.beaten(room.table()) and awaited(room, card := latest(room)) is person:
        await person.tap(card, first_button(card)["label"])
    if plans and name and not cycle.beaten(room.table()) and room[name].standing:
        panel = await person("orders", plan=True)
        await person.choose(panel, "Orc")


async def days_for_a_fight(folder, *, plans, seed, enemy_turns="auto"):
    async with open_room(folder / f"{plans}{seed}{enemy_turns}.db") as room:
        room.rng.fallback.seed(seed)
        await seat(room, "5e", "Orc", 2, enemy_turns=enemy_turns, nudge="off")
        await room.gm("encounter start")
        for visit in range(300):
            person, name = [(room.gm, None), (room.ada, "Ada"), (room.bo, "Bo")][visit % 3]
            await look_in(room, person, name, plans)
            if cycle.beaten(room.table()):
                return (visit + 1) / 3
            await room.env.advance_time(8 * HOUR)
    pytest.fail("the fight did not end")


async def test_automatic_enemies_and_plans_each_shorten_it(tmp_path):
    async def mean(**how):
        return sum([await days_for_a_fight(tmp_path, seed=n, **how) for n in range(2)]) / 2

    by_hand = await mean(plans=False, enemy_turns="gm")
    unplanned, planned = await mean(plans=False), await mean(plans=True)
    print(f"days: {by_hand:.1f} by hand, {unplanned:.1f} with auto, {planned:.1f} with plans too")
    assert planned < unplanned < by_hand
