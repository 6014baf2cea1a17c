"""An evening from `/sheet` and `/screen` alone."""

import pytest

from tests.support.game import ENEMIES
from tests.support.simulator import controls


async def do(person, home, errand):
    card = await person(home)
    menus = [each["placeholder"] for each in controls(card.message) if "options" in each]
    return await person.choose(card, errand, menu=menus.index("Do…"))


async def test_a_player_tests_skills_luck_and_sanity(party):
    ada = party.ada
    await ada("combatant edit", name="Ada", skills="Climb 2, Jolt 1")
    skills = await do(ada, "sheet", "Test a skill")
    assert skills.options == ["Skill 5", "Climb 2"]
    assert "Climb 2 ✔️" in (await ada.choose(skills, "Climb", faces=[3, 4])).text
    lucky = await ada.tap(await do(ada, "sheet", "Test Luck"), "Test Luck", faces=[1, 2])
    assert "Luck 7/8" in lucky.text and lucky.public
    seen = await ada.choose(await do(ada, "sheet", "Test Sanity"), "Ghost", faces=[1, 2])
    assert "Ada tests Sanity: Ghost" in seen.announced
    assert (await do(ada, "sheet", "Cast")).options == ["Jolt 1"]
    await ada.submit(await do(ada, "sheet", "Add items"), "rope")
    await ada.choose(await do(ada, "sheet", "Discard"), "rope")
    assert party["Ada"].items == []


async def test_a_sheet_answers_waiting_tests_for_its_own_character_alone(party):
    gm = party.gm
    await gm("horror", source="0/1")
    await gm("luck", who="everyone")
    sheet = await gm("sheet", character="Bo")
    await gm.tap(sheet, "Test Luck", faces=[1, 2])
    await gm.tap(sheet, "Test Sanity", faces=[6, 5])
    assert (party["Bo"].luck.now, party["Bo"].sanity.now) == (7, 6)
    assert (party["Ada"].luck.now, party["Ada"].sanity.now) == (8, 7)
    assert (await party.bo.press(f"tb:sheet_luck:{party['Ada'].id}")).refused


async def test_both_homes_refresh_to_the_turn_and_its_controls(party):
    gm, ada = party.gm, party.ada
    await gm("combatant summon", monster="Goblin")
    sheet, screen = await ada("sheet"), await gm("screen")
    screen = await gm.tap(screen, "Start encounter")
    await gm.tap(screen, "Draw", faces=[party.token("Ada")])
    sheet, screen = await ada.tap(sheet, "Refresh"), await gm.tap(screen, "Refresh")
    for home in (sheet, screen):
        assert "Round 1: Ada's turn" in home.text and {"Draw", "Delay"} <= {*home.buttons}
    assert "Draw" not in (await party.bo("sheet")).buttons
    await gm.draw(ENEMIES)
    assert "Enemies' turn" in (await gm.tap(screen, "Refresh")).text


async def test_a_gm_summons_starts_and_ends_a_fight(party):
    gm = party.gm
    monsters = await gm.choose(await do(gm, "screen", "Summon"), "Goblin")
    listed = await gm.submit(await gm.tap(monsters, "Type a list"), "2 orcs, hidden troll")
    assert "Orc 1 and Orc 2 enter" in listed.announced and "Troll" not in party.seen_by(party.ada)
    assert "The encounter begins" in (await gm.tap(listed, "Start encounter")).announced
    await gm.tap(await do(gm, "screen", "End the encounter"), "End encounter")
    assert [who.name for who in party.table().combatants] == ["Ada", "Bo", "Troll"]
    await gm("encounter prepare", name="Ambush", monsters="2 goblins")
    await gm.choose(await do(gm, "screen", "Start a prepared"), "Ambush")
    assert party.table().encounter and party["Goblin 2"]


async def test_a_gm_calls_for_tests_rest_time_and_settings(party):
    gm = party.gm
    horror = await gm.choose(await do(gm, "screen", "Call for Sanity"), "Ghost")
    assert "Ada and Bo to roll" in horror.text
    await gm.tap(horror, "Roll for the rest", faces=[1, 2, 1, 2])
    await gm.choose(await do(gm, "screen", "Call for Luck"), "Bo")
    assert [test.who for test in party.table().luck_tests] == [party["Bo"].id]
    await gm.tap(await do(gm, "screen", "Rest"), "A safe night")
    await gm.choose(await do(gm, "screen", "Pass time"), "1 hour")
    assert party.table().clock == 9 * 3600
    await gm.choose(await do(gm, "screen", "Settings"), "sanity: off", menu=1)
    assert "Call for Sanity" not in (await gm("screen")).options
    assert "is now off" in (await gm.tap(await do(gm, "screen", "Catch"), "Read the log")).text


async def test_undo_on_the_screen_takes_back_one_change_however_often_it_is_tapped(party):
    gm = party.gm
    for _ in range(2):
        await gm("damage", target="Ada", amount="1")
    undo = controls((await do(gm, "screen", "Undo")).message)[0]["custom_id"]
    assert (await party.ada.press(undo)).refused
    assert not (await gm.press(undo)).refusals
    assert (await gm.press(undo)).refused
    assert party["Ada"].stamina.now == 19


@pytest.mark.parametrize("control", ["screen_chore:0:start", "screen_type:0:muster"])
async def test_the_screen_is_the_gms_alone(party, control):
    assert (await party.ada.press(f"tb:{control}")).refused
