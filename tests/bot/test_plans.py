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


async def test_an_enemy_s_plan_takes_a_shared_token(melee):
    await plan(melee.gm, "Bo", character="Orc 1")
    seen = await melee.ada("draw", faces=[melee.token(ENEMIES), *WIN, melee.token("Ada")])
    assert "Orc 1 hits Bo" in seen.text and melee.pinged() == [melee.ada.id]


async def test_made_when_they_are_to_declare_it_declares_at_once(party):
    await party.gm("combatant add", name="Orc", stamina=9)
    await party.gm("inventory add", character="Bo", items="anvil (9)")
    assert "Bo to declare" in (await party.gm("encounter start", method="inventory")).text
    assert "Bo: Attack Orc" in (await plan(party.bo, "Orc")).announced


async def test_a_deputy_plans_and_plays(melee):
    await melee.bo("combatant edit", name="Bo", deputy=melee.stranger)
    await plan(melee.stranger, "Orc 2")
    assert "Orc 2" in (await melee.bo("orders")).text
    card = await melee.gm("draw", faces=[melee.token("Bo"), *LOSE, melee.token("Bo")])
    seen = await melee.stranger.tap(card, "Attack Orc 2", faces=[*LOSE, melee.token("Ada")])
    assert "Orc 2 hits back at Bo" in seen.text
