"""Random tables, from a paste to the fight that one starts."""

import pytest

from tests.support.simulator import controls

ROAD = "d4 Road\n1-2 d4+1 goblins and a troll\n3 Rain\n4 <@1> @everyone ||x|| http://a.test"


@pytest.fixture
async def road(party):
    kept = await party.gm.submit(await party.gm("library paste"), ROAD)
    assert kept.whispered and "Kept: Road (table)" in kept.text
    return party


async def test_a_result_starts_its_fight_with_the_rolled_counts(road):
    card = await road.gm("roll", table="road", faces=[1, 2])
    assert "3 goblins and a troll" in card.announced
    assert card.buttons == ["Start it", "Roll again"]
    assert (await road.ada.tap(card, "Start it")).refused
    assert "The encounter begins" in (await road.gm.tap(card, "Start it")).announced
    foes = [who.name for who in road.table().combatants if who.is_foe]
    assert foes == ["Goblin 1", "Goblin 2", "Goblin 3", "Troll"]
    asked = await road.gm.tap(card, "Start it")
    assert asked.refused and len(road.table().combatants) == 6
    await road.gm.tap(asked, "Bring them on")
    assert len(road.table().combatants) == 10


async def test_the_most_that_a_result_can_start_fits_its_button(party):
    row = ", ".join(f"100 {name}s" for name in ("goblin", "troll", "ogre", "orc", "owl", "dragon"))
    await party.gm("library import", file=("Horde.txt", f"1. {row}\n2. x".encode()))
    card = await party.gm("roll", table="Horde", faces=[1])
    assert controls(card.message)[0]["custom_id"].count("100w") == 6


async def test_rolling_again_keeps_a_secret_and_is_nothing_to_undo(road):
    await road.gm("combatant add", name="Orc")
    card = await road.gm("roll", table="Road", secret=True, faces=[3])
    again = await road.gm.tap(card, "Roll again", faces=[3])
    assert card.whispered and again.whispered and again.buttons == ["Roll again"]
    assert "Rain" in (await road.gm("log")).text
    shown = await road.gm("library show", name="Road")
    assert "Rain" in (await road.gm.tap(shown, "Roll it here", faces=[3])).announced
    assert "Orc" in (await road.gm("undo")).announced


async def test_imported_text_stays_text(road):
    card = await road.gm("roll", table="Road", faces=[4])
    assert card.message.embeds[0].description.startswith(
        r"\<\@1\> \@everyone \|\|x\|\| http\://a.test"
    )


async def test_it_takes_dice_or_a_table(road):
    assert await road.gm.suggestions("roll", "table", "ro") == ["Road"]
    for options in ({}, {"dice": "d6", "table": "Road"}, {"table": "Sea"}):
        assert (await road.gm("roll", **options)).refused


async def test_an_import_says_where_the_gaps_are(room):
    await room.gm("library import", file=("Wet_weather.csv", b"1-2;Rain\r\n5-6;Hail"))
    assert "- a gap, with no row for 3–4." in room.seen_by(room.gm)


async def test_forget_me_removes_them_and_its_file_brings_them_back(road):
    await road.gm("table forget-me")
    copy = await road.messages(road.gm)[-1].attachments[0].read()
    assert not road.sql("SELECT * FROM libraries")
    assert (await road.gm("roll", table="Road")).refused
    await road.gm("library import", file=("library.json", copy))
    assert "Rain" in (await road.gm("roll", table="Road", faces=[3])).announced
