"""A turn planned ahead."""

import pytest

from tests.support.game import ENEMIES
from tests.support.simulator import words
from tests.support.tapping import latest

WIN, LOSE = [5, 5, 2, 2, 1], [2, 2, 5, 5, 1]


@pytest.fixture
async def melee(party):
    await party.gm("combatant add", name="Orc", count=2, stamina=9, skill=5)
    await party.gm("encounter start")
    return party


async def plan(person, target, **options):
    return await person.choose(await person("orders", plan=True, **options), target)


async def test_it_ends_with_the_encounter(melee):
    await plan(melee.bo, "Orc 2")
    await melee.gm("encounter end")
    assert melee["Bo"].plan is None


async def test_undo_leaves_a_later_plan_and_brings_back_one_that_was_played(melee):
    await plan(melee.bo, "Orc 2")
    await melee.gm("draw", faces=[melee.token("Bo"), *LOSE, melee.token(ENEMIES)])
    await plan(melee.ada, "Orc 1")
    await melee.gm("undo")
    assert [melee[name].plan.act.targets for name in ("Ada", "Bo")] == [(3,), (4,)]


async def test_after_it_fails_the_deadline_plays_their_tactic(melee):
    await melee.gm("table settings", deadline="1 hour")
    await melee.bo("orders", tactic="attack")
    await plan(melee.bo, "Orc 2")
    await melee.gm("damage", target="Orc 2", amount="9")
    assert "cannot be followed" in (await melee.gm.draw("Bo")).text
    await melee.env.advance_time(3601)
    assert "so I follow their orders" in words(latest(melee))
