import json

import pytest

from engine.content import classes
from tests.engine.test_character_files import BEYOND, FOUNDRY


@pytest.fixture
async def table(room):
    await room.gm("table settings", game="5e", death_saves="on")
    return room


def upload(tree):
    return "character.json", json.dumps(tree).encode()


async def test_a_class_shows_its_sheet_and_what_is_left(table):
    ada = table.ada
    assert await ada.suggestions("join", "class", "cl") == ["Cleric"]
    joined = await ada("join", name="Ada", level=5, **{"class": "cleric"})
    for part in ("Level 5 Cleric · AC 17", "Wis 16 (+3)", "Wis +6", "Mace +5", "1st 4/4"):
        assert part in joined.text
    await ada("cast", spell="Bless", targets="Ada")
    assert "1st 3/4" in (await ada.tap(joined, "Sheet")).text
    await ada("combatant stats", name="Ada", spells="Shield of Faith")
    await ada("cast", spell="Shield of Faith", targets="Ada")
    picked = await table.gm.choose(await table.gm("screen"), "Ada")
    assert "1st 2/4" in picked.text and "AC 19 (usually 17)" in picked.text


async def test_the_longest_sheets_are_shown_whole(table):
    for title in classes.titles():
        await table.ada("join", name=title, level=20, **{"class": title})
        shown, sheet = (await table.ada("sheet", character=title)).text, table[title].sheet
        assert all(name in shown for name in (*sheet.spells, *(a.name for a in sheet.actions)))


async def test_a_file_joins_and_then_brings_a_new_level(table):
    ada = table.ada
    joined = await ada("join", file=upload(FOUNDRY))
    assert "Level 5 Paladin · AC 18" in joined.announced and "Not prepared: Aid" in joined.text
    await table.gm("damage", target="Ilse", amount="9")
    await ada("cast", spell="Bless", targets="Ilse")
    levelled = json.loads(json.dumps(FOUNDRY).replace('"levels": 5', '"levels": 6'))
    assert "Level 6" in (await ada("join", file=upload(levelled))).announced
    (ilse,) = table.table().combatants
    assert (ilse.stamina.now, ilse.stamina.max, ilse.spent["slot 1"]) == (56, 65, 1)
    assert [condition.name for condition in ilse.conditions if condition.name == "Bless"]
    assert (await table.bo("join", file=upload(FOUNDRY))).refused


@pytest.mark.parametrize("joined_first", [False, True])
async def test_a_file_brings_its_coins_once(table, joined_first):
    rich = FOUNDRY | {"system": FOUNDRY["system"] | {"currency": {"gp": 15, "sp": 0, "cp": 3}}}
    if joined_first:
        await table.ada("join", name="Ilse")
    for _ in range(2):
        await table.ada("join", file=upload(rich))
        assert "Ilse has 15 gp 3 cp." in (await table.ada("money")).text


async def test_a_file_is_refused_by_its_cause(room):
    assert "this table plays Troika!" in (await room.ada("join", file=upload(BEYOND))).text
    assert "no character" in (await room.ada("join", file=upload({"name": "Orc"}))).text
    assert not room.sql("select * from journal")


async def test_a_library_keeps_the_whole_sheet(table):
    kept = await table.ada("library import", file=upload(BEYOND))
    assert "Flail, +2" in kept.text and "not prepared: Sleep" in kept.text
    joined = await table.ada("join", saved="Orla")
    assert "Barbarian 3/Wizard 3" in joined.text and "Half damage from poison" in joined.text


async def test_an_enemys_sheet_and_its_corrections_are_the_gms_alone(table):
    await table.ada("join", name="Ada", stamina=9)
    briefing = await table.gm("combatant summon", monster="Adult Red Dragon", name="Ash")
    for part in ("Str 27 (+8)", "Fire Breath", "Legendary actions 3/3", "No damage from fire"):
        assert part in briefing.text
    before = table.seen_by(table.ada)
    assert "Resists: cold" in (await table.gm("combatant stats", name="Ash", resist="cold")).text
    assert table.seen_by(table.ada) == before
    mixed = await table.gm("combatant stats", name="Ada, Ash", level=7)
    assert "Ada" in mixed.announced and "Ash" not in mixed.announced
    seen = (await table.ada("sheet", character="Ash")).text + (await table.ada("log")).text
    assert not any(secret in seen for secret in ("Str 27", "Breath", "cold"))


async def test_the_screen_fells_hurts_and_kills_a_character_in_steps(table):
    gm = table.gm
    await table.ada("join", name="Ada", stamina=20)
    panel = await gm.tap(await gm.choose(await gm("screen"), "Ada"), "Fell")
    panel = await gm.submit(await gm.tap(panel, "Hurt"), "2")
    assert (table["Ada"].dead, table["Ada"].saves.failed) == (False, 1)
    await gm.tap(panel, "Kill")
    assert table["Ada"].dead


async def test_a_turn_card_says_which_slots_it_counts(table):
    await table.ada("join", name="Ada", level=5, **{"class": "wizard"})
    await table.gm("combatant summon", monster="Goblin")
    await table.gm("encounter start")
    assert "Spell slots 4 / 3 / 2" in (await table.gm.draw("Ada")).text


async def test_gear_slots_are_headed_apart_from_spell_slots_and_only_once_used(table):
    await table.ada("join", name="Ada", level=5, **{"class": "wizard"})
    assert "of 10 slots" not in (await table.ada("sheet")).text
    await table.ada("inventory add", items="rope")
    assert "Gear\n1 of 10 slots" in (await table.ada("sheet")).text


@pytest.mark.parametrize(
    ("errand", "choice", "total"),
    [
        ("Make a check", "Arcana +6", "[10] + 6 = 16"),
        ("Make a check", "Stealth", "[10] + 2 = 12"),
        ("Make a check", "Intelligence", "[10] + 3 = 13"),
        ("Make a save", "Wisdom", "[10] + 4 = 14"),
    ],
)
async def test_checks_and_saves_are_tapped_from_the_sheet(table, errand, choice, total):
    await table.ada("join", name="Ada", level=5, **{"class": "wizard"})
    asked = await table.ada.choose(await table.ada("sheet"), errand)
    await table.ada.choose(asked, choice, faces=[10])
    assert total in str(table.seen_by(table.bo))


async def test_a_fight_that_ends_with_someone_dying_offers_to_stabilise_them(table):
    await table.ada("join", name="Ada", level=5, **{"class": "wizard"})
    await table.bo("join", name="Bo", level=5, **{"class": "cleric"})
    await table.gm("combatant summon", monster="Goblin")
    await table.gm("encounter start")
    await table.gm("damage", target="Ada", amount="32")
    ended = await table.gm("encounter end")
    assert "Ada has death saves to make" in ended.text
    assert "Ada is stable" in (await table.bo.tap(ended, "Stabilise Ada", faces=[4])).text
