"""Libraries, prepared encounters and the GM's screen, by command and by tapping."""

import pytest

from bot.storage.cache import Opened, TableCache
from bot.storage.records import open_table
from engine.state import document
from tests.support.game import ENEMIES
from tests.support.packs import EXAMPLE

PACK = "pack.yaml", EXAMPLE.encode()


@pytest.fixture
async def stocked(party):
    seen = await party.gm("library import", file=PACK)
    assert seen.whispered and "Kept: 7 entries" in party.seen_by(party.gm)
    return party


async def test_a_prepared_fight_starts_in_one_command(stocked):
    gm = stocked.gm
    await gm(
        "encounter prepare", name="Ambush", monsters="3 goblins and a dead letter, hidden troll"
    )
    seen = await gm("encounter start", prepared="amb")
    assert "The encounter begins" in seen.announced and "Goblin 3 and Dead Letter" in seen.announced
    assert seen.message.ephemeral and "Mien" in seen.text
    assert not any(word in stocked.seen_by(stocked.ada) for word in ("Troll", "Ambush", "Mien"))
    turn = await gm.choose(await gm.draw(ENEMIES), "Dead Letter")
    assert "must answer" in (await gm.tap(turn.public, "GM: special")).text
    assert (await stocked.ada.tap(turn.public, "GM: special")).refused
    assert (await gm("encounter prepare", name="X", monsters="2 snarks")).refused
    more = await gm("encounter prepare", name="More", monsters="owl")
    assert "Owl can act this round" in (await gm.tap(more, "Start it here")).announced


async def test_paste_show_list_and_remove(room):
    gm = room.gm
    kept = await gm.submit(await gm("library paste"), "**Imp** @everyone\nSkill 4 Stamina 3")
    assert kept.whispered and "Skill 4 · Stamina 3" in kept.text and "no Initiative" in kept.text
    assert "Stamina 3/3" in (await gm.tap(kept, "Summon it here")).text
    assert "1 entry" in (await gm("library list")).text
    assert "Skill 4" in (await gm("library show", name="imp @everyone")).text
    await gm.tap(await gm("library remove", name="everything"), "Remove them")
    assert not room.sql("SELECT * FROM libraries") and room.table().combatants


async def test_a_saved_character_joins_another_table(room):
    ada = room.ada
    await ada("join", name="Vex", background="Red Priest")
    await room.gm("table gm", user=room.gm)
    await room.gm("madness", character="Vex", row="Pyromania")
    await ada("library save", name="Vex")
    assert (await room.bo("library save", name="Vex")).refused
    file = await exported(room, ada)
    await ada("library remove", name="Vex")
    await ada("library import", file=file)
    was, room.channel = room["Vex"], room.guild.create_text_channel("other")
    assert (await room.bo("join", saved="Vex")).refused
    await ada("join", saved="vex")
    apart = {"id": True, "conditions": {0: {"id"}}}
    assert room["Vex"].model_dump(exclude=apart) == was.model_dump(exclude=apart)


async def exported(room, person):
    (attachment,) = (await person("library export")).message.attachments
    return "library.json", await attachment.read()


async def test_nobody_else_can_reach_a_library(stocked):
    async def reach(person):
        asked = [
            ("combatant summon", "monster", "Dead L"),
            ("encounter start", "prepared", ""),
            ("horror", "source", "Back"),
            ("library show", "name", ""),
            ("join", "background", "Postman"),
        ]
        return [found for question in asked for found in await person.suggestions(*question)]

    assert len(await reach(stocked.gm)) == 11 and await reach(stocked.ada) == ["Last Postman"]
    assert (await stocked.ada("sanity", source="The Backlog")).refused
    stocked.channel, rival = stocked.guild.create_text_channel("rival"), stocked.stranger
    for user in (rival, stocked.gm):
        await rival("table gm", user=user)
    assert await reach(rival) == []
    assert (await rival("combatant summon", monster="Dead Letter")).refused
    await stocked.gm("combatant add", name="Orc")
    assert "Dead Letter" in await reach(rival)


async def test_a_refused_import_changes_nothing(stocked):
    before = stocked.sql("SELECT * FROM libraries")
    assert (await stocked.gm("library import", file=("a.png", b"\x89PNG\0"))).refused
    assert stocked.sql("SELECT * FROM libraries") == before


async def test_forget_me_erases_it_and_hands_it_back(stocked):
    await stocked.gm("table forget-me")
    assert not stocked.sql("SELECT * FROM libraries")
    assert b"Dead Letter" in await stocked.messages(stocked.gm)[-1].attachments[0].read()


async def test_the_screen_runs_everyone_and_posts_nothing(party):
    gm = party.gm
    await gm("combatant add", name="Orc", stamina=20)
    before = party.seen_by(party.ada)
    panel = await gm.choose(await gm("screen"), "Orc")
    for verb, typed in (("Hurt", "7"), ("Heal", "2"), ("Afflict", "Burning, 3 rounds, d6, -1")):
        panel = await gm.submit(await gm.tap(panel, verb), typed)
    (burning,) = party["Orc"].conditions
    assert (burning.left, burning.damage, burning.modifier) == (3, "d6", -1)
    assert "Stamina 15/20" in panel.text
    panel = await gm.choose(panel, "Burning", menu=1)
    for verb in ("Fell", "Raise", "Hide"):
        panel = await gm.tap(panel, verb)
    assert party.seen_by(party.ada) == before and "Orc takes 7" in (await party.ada("log")).text
    panel = await gm.tap(panel, "Reveal")
    assert "Orc appears" in panel.announced
    panel = await gm.tap(panel, "Announce changes: off")
    assert "Orc leaves" in (await gm.tap(panel, "Remove")).announced


async def test_a_5e_fight_by_tapping(room):
    await room.gm("table settings", game="5e")
    await room.ada("join", stamina=12, ac=15, attacks="Sword +5: d8+3; Bow +4: d6")
    await room.gm("combatant summon", monster="Gnoll")
    await room.gm("encounter start")
    panel = await room.ada.tap(await room.ada.draw("Ada"), "Attack")
    panel = await room.ada.tap(await room.ada.choose(panel, "Bow", menu=1), "Advantage")
    first = await room.ada.choose(panel, "Gnoll", faces=[3, 11, 6])
    assert "[~~3~~, 11] + 4 = 15" in first.announced and "hits Gnoll for 6" in first.announced
    assert "miss" in (await room.ada.choose(first, "Gnoll", faces=[10])).announced
    panel = await room.gm.tap(await room.ada.draw(ENEMIES), "Attack")
    assert "hits Ada for 5" in (await room.gm.choose(panel, "Ada", faces=[11, 3])).announced


async def test_a_command_beside_a_library_reads_its_table_once(stocked, monkeypatch):
    await stocked.gm("combatant add", name="Orc")
    loads, load = [], document.load
    monkeypatch.setattr(TableCache, "take", lambda _, key, text: Opened(open_table(text)))
    monkeypatch.setattr(document, "load", lambda text: loads.append(text) or load(text))
    await stocked.gm("combatant add", name="Imp")
    assert len(loads) == 1
