"""Turns played from `/sheet` and `/screen`."""

import pytest

from tests.support.game import ENEMIES

WIN, LOSE, TIE = [5, 5, 2, 2, 1], [2, 2, 5, 5, 1], [3, 4, 3, 4]


@pytest.fixture
async def melee(party):
    await party.gm("combatant add", name="Orc", count=2, stamina=9, skill=5)
    await party.gm("encounter start")
    return party


async def test_both_have_orders(melee):
    assert "Orders for Ada" in (await melee.ada.tap(await melee.ada("sheet"), "Orders")).text
    assert "Orders" not in (await melee.ada("sheet", character="Bo")).buttons
    picked = await melee.gm.choose(await melee.gm("screen"), "Orc 2")
    assert "Orders for Orc 2" in (await melee.gm.tap(picked, "Orders")).text


async def test_a_sheet_has_the_other_targets_and_a_luck_offer(melee):
    await melee.gm.draw("Ada")
    assert "Attack Orc 2" in (await melee.ada("sheet")).options
    await melee.gm.tap(await melee.gm.draw(ENEMIES), "Play it", faces=[1, *TIE])
    assert (await melee.ada("sheet")).buttons[:2] == ["Luck: win the tie (Ada)", "Keep Luck"]
    assert "Keep Luck" not in (await melee.bo("sheet")).buttons


async def test_the_sheet_follows_play(melee):
    ada = melee.ada
    sheet = await ada.tap(await ada("sheet"), "Next turn", faces=[melee.token("Ada")])
    assert sheet.message.ephemeral and "Ada's turn" in sheet.text
    sheet = await ada.choose(sheet, "Attack Orc 2", faces=[*LOSE, melee.token("Bo")])
    assert "Stamina 19/20" in sheet.text and "Bo's turn" in sheet.text
    assert "Orc 2 hits back at Ada" in sheet.announced and melee.pinged() == [melee.bo.id]


async def test_the_screen_follows_play(melee):
    gm = melee.gm
    screen = await gm.tap(await gm("screen"), "Draw", faces=[melee.token(ENEMIES)])
    assert "Enemies' turn" in screen.text and {"Play it", "Draw"} <= set(screen.buttons)
    screen = await gm.tap(screen, "Play it", faces=[1, *LOSE, melee.token("Bo")])
    assert screen.message.ephemeral and "Stamina 8/9" in screen.text and "Bo's turn" in screen.text
    assert "8/9" not in screen.announced and "Ada hits back at Orc 1" in screen.announced
