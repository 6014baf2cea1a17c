"""Nudges, deadlines, standing orders and deputies, on a clock that the tests move."""

import re

import pytest

from tests.support.game import END, ENEMIES, game_state
from tests.support.simulator import controls, words

HOUR = 3600


@pytest.fixture
async def table(party):
    await party.gm("table settings", nudge="5 hours", deadline="1 day")
    await party.gm("combatant add", name="Orc", stamina=9)
    return party


async def hours_pass(room, hours, *faces):
    """Returns what the bot posted meanwhile."""
    last = room.messages(room.ada)[-1].id
    room.rng.faces.extend(faces)
    await room.env.advance_time(hours * HOUR)
    assert not room.rng.faces
    return [message for message in room.messages(room.ada) if message.id > last]


async def test_three_nudges_then_a_delay_which_the_gm_can_undo(table):
    await table.ada("orders", text="Guard Bo")
    await table.gm("encounter start")
    turn = await table.gm.draw("Ada")
    assert "Orders: Guard Bo" in turn.text and re.search(
        r"asked <t:\d+:R> · deadline <t:", turn.text
    )
    nudges = await hours_pass(table, 23)
    assert len(nudges) == 3 and table.pinged() == [table.ada.id]
    assert "Waiting for Ada" in words(nudges[0]) and controls(nudges[0])[0]["label"] == "Attack Orc"
    (lapse,) = await hours_pass(table, 2, 4)
    assert "Ada delays" in words(lapse) and "Bo's turn" in words(lapse)
    assert "Time is up for Ada" in (await table.gm("undo")).text
    assert table.table().actors[0].name == "Ada" and not await hours_pass(table, 4)
    assert len(await hours_pass(table, 2)) == 1


async def test_it_pauses_after_three_until_someone_plays(table):
    await table.gm("table settings", nudge="off")
    await table.gm("encounter start")
    await table.gm.draw("Ada")
    posted = await hours_pass(table, 24 * 9, 2, 1, 2)
    assert len(posted) == 3 and "wait until someone plays" in words(posted[-1])
    assert "paused" in (await table.bo("status")).text
    await table.bo("roll", dice="1")
    assert len(await hours_pass(table, 25, 2)) == 1


async def test_it_never_moves_for_the_gm_or_lets_anyone_die(table):
    await table.gm("box", row=2, opener="Ada")
    await table.gm("encounter start")
    await table.gm.draw(ENEMIES)
    before = game_state(table.table())
    await hours_pass(table, 24 * 5)
    assert game_state(table.table()) == before and table.pinged() == [table.gm.id]


async def test_the_least_harmful_moves(table):
    gm = table.gm
    await gm("table settings", nudge="off")
    table.pace = 0  # so that they fall due together, and count as one deadline
    await gm("luck", who="Ada")
    await gm("horror", source="1/1", who="Bo")
    await gm("auction start", challenger="Ada", defender="Bo")
    await table.bo("bid", amount=2)
    await gm("encounter start", method="inventory")
    await gm("declare", action="Lurk")
    await hours_pass(table, 25, 1, 1)
    after = table.table()
    assert (table["Ada"].luck.now, table["Bo"].sanity.now, table["Bo"].strain) == (8, 6, 2)
    assert not (after.luck_tests or after.horrors or after.auction) and after.fight.round.passed


async def test_one_answer_does_not_restart_the_others_clock(table):
    card = await table.gm("horror", source="Ghost")
    await hours_pass(table, 4)
    await table.ada.tap(card, "Test Sanity")
    (nudge,) = await hours_pass(table, 2)
    assert "Waiting for Bo" in words(nudge) and table.pinged() == [table.bo.id]


async def test_with_the_settings_off_nothing_is_timed(party):
    await party.gm("encounter start")
    assert "<t:" not in (await party.gm.draw(END)).text and not await hours_pass(party, 24 * 9)
    assert party.sql("SELECT due_at FROM channels") == [(None,)]


@pytest.mark.parametrize("typed", ["30 seconds", "3 rounds", "d6 hours", "soon"])
async def test_a_length_that_is_no_real_time(party, typed):
    assert "`12 hours`" in (await party.gm("table settings", nudge=typed)).text


@pytest.mark.parametrize(("typed", "seconds"), [("1m", 60), ("90 m", 5400), ("1h30m", 5400)])
async def test_m_is_minutes_on_the_wall_clock(party, typed, seconds):
    await party.gm("table settings", nudge=typed, deadline=typed)
    settings = party.table().settings
    assert (settings.nudge, settings.deadline) == (seconds, seconds)


async def test_a_deputy_acts_but_does_not_own(table):
    ada, bo = table.ada, table.bo
    await ada("combatant edit", name="Ada", deputy=bo)
    assert "Bo tests" in (await bo("skill")).text
    await table.gm("encounter start")
    turn = await table.gm.draw("Ada")
    await hours_pass(table, 6)
    assert table.pinged() == [ada.id, bo.id]
    assert "Ada hits Orc" in (await bo.choose(await bo.tap(turn, "Attack"), "Orc")).announced
    assert (await bo("combatant edit", name="Ada", owner=bo)).refused
    assert (await bo("combatant remove", name="Ada")).refused
    await ada("combatant edit", name="Ada", deputy=ada)
    assert (await bo.tap(turn, "Draw")).refused


async def test_a_new_gm_sets_the_table_up_in_one_tap(room):
    notice = await room.gm("table gm", user=room.gm)
    assert (await room.ada.choose(notice, "5e")).refused
    card = await room.gm.choose(await room.gm.choose(notice, "Inventory"), "By post: on")
    assert (room.table().method, room.table().settings.nudge) == ("inventory", 12 * HOUR)
    await room.gm.choose(await room.gm.choose(card, "By post: off"), "5e")
    table = room.table()
    assert (table.game, table.method, table.settings.sanity, table.settings.nudge) == (
        "5e",
        "bag",
        "off",
        0,
    )
