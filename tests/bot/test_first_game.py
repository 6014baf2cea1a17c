"""A new table, from /help to a fight played by tapping."""

import re

import discord
import pytest
import simcord

from tests.support.game import END, ENEMIES
from tests.support.simulator import words


async def test_the_four_commands_in_help_reach_a_first_draw(room):
    steps = re.findall(r"^\d\. .*`/(.*)`", (await room.ada("help")).text, re.MULTILINE)
    assert steps[2:] == ["encounter start", "draw"]
    assert "Ada joins" in (await room.ada("join")).announced
    added = await room.gm("combatant add", name="Goblin", count=3)
    assert "now the GM" in added.announced
    assert f"<@{room.gm.id}>" in added.message.content and room.pinged() == []
    await room.gm("encounter start")
    turn = await room.ada.draw("Ada")
    assert turn.message.embeds[0].title == "🔵 Ada's turn"
    assert turn.message.embeds[0].colour.value == 0x55ACEE
    assert turn.buttons == ["Attack Goblin 1", "Draw", "Attack", "Delay", "Aim"]
    assert room.pinged() == [room.ada.id]


async def test_a_whole_fight_by_tapping(party):
    gm, ada = party.gm, party.ada
    await gm("combatant add", name="Goblin", count=2, stamina=2, weapon="Knife")
    card = await gm("encounter start")
    card = await ada.tap(card, "Draw", faces=[party.token(ENEMIES)])
    assert party.pinged() == [gm.id] and card.buttons[:4] == ["Play it", "Choose…", "Draw", "Delay"]
    assert (await ada.choose(card, "Goblin 2")).refused
    card = await gm.choose(card, "Goblin 2")
    targets = await gm.tap(card, "Attack")
    assert targets.whispered and targets.options[:3] == ["Ada", "Bo", "Goblin 1"]
    card = await gm.choose(targets, "Ada", faces=[5, 5, 2, 2, 1])
    assert "hits Ada for 2: Stamina 18/20" in card.announced

    card = await gm.tap(card, "Draw", faces=[party.token("Ada")])
    assert "not your turn" in (await party.bo.tap(card, "Attack")).text
    card = await ada.tap(card, "Delay", faces=[party.token("Ada")])
    targets = await ada.tap(card, "Attack")
    assert "Unarmed → Sword" in (await ada.choose(targets, "Sword", menu=2)).announced
    card = await ada.choose(targets, "Goblin 1", menu=1, faces=[5, 5, 2, 2, 1, 1, 2])
    assert "hits Goblin 1 for 6, and it falls" in card.announced and party["Ada"].luck.now == 7
    assert "has acted" in (await ada.choose(targets, "Goblin 2")).text
    card = await ada.tap(card, "Draw", faces=[party.token("Bo")])
    assert "No enemy stands" in (await gm("damage", target="goblin2", amount="2")).text
    card = await party.bo.tap(card, "Aim", faces=[1])
    assert "Bo takes aim" in card.text and "End of round 1" in card.text
    assert party.pinged() == []


async def test_drawing_out_of_turn_is_offered_not_done(party):
    await party.gm("encounter start")
    await party.gm.draw("Ada")
    offer = await party.bo("draw")
    assert offer.refused and "Ada's turn" in offer.text
    assert "Bo's turn" in (await party.bo.tap(offer, "Draw anyway", [party.token("Bo")])).announced
    assert "earlier turn" in (await party.bo.tap(offer, "Draw anyway")).text


async def test_two_draws_in_one_moment_advance_one_turn(party):
    await party.gm("encounter start")
    await party.ada.draw("Bo")
    party.pace = 1.9
    late = await party.gm("draw")
    assert late.refused and late.buttons == ["Draw anyway"]
    assert len(party.table().fight.round.drawn) == 1


async def test_a_game_its_gm_and_its_buttons_survive_a_restart_and_days_of_silence(party):
    await party.gm("encounter start")
    card = await party.gm.draw("Ada")
    await party.env.advance_time(16 * 60)
    card = await party.ada.tap(card, "Draw", faces=[party.token("Bo")])
    await party.restart()
    await party.env.advance_time(9 * 24 * 3600)
    assert "End of round 1" in (await party.bo.tap(card, "Draw", faces=[1])).announced
    assert (await party.gm("encounter end")).public


async def test_two_channels_have_two_bags(party):
    cellar = party.guild.create_text_channel("cellar")
    await party.bo("join", at=cellar, name="Zed")
    await party.bo("encounter start", at=cellar)
    await party.gm("encounter start")
    await party.gm.draw("Ada")
    assert party.table(cellar).fight.round.drawn == []
    assert (party.table().gms, party.table(cellar).gms) == ([party.gm.id], [party.bo.id])


async def test_commands_work_in_threads_and_voice_chats(room):
    for place in (room.thread(), room.guild.create_voice_channel("voice")):
        assert (await room.ada("join", at=place)).public


async def test_dms_offer_only_roll_and_help(room):
    user = room.ada.actor.user
    assert sorted(user.available_commands()) == ["help", "roll"]
    assert "= 7" in words((await user.slash("roll", dice="7")).response)
    assert "four commands" in words((await user.slash("help")).response)
    with pytest.raises(simcord.SetupError):
        await user.slash("draw")
    assert room.sql("SELECT * FROM channels") == []


@pytest.mark.parametrize(
    ("command", "advice"),
    [("draw", "/encounter start"), ("sanity", "/join"), ("undo", "/table gm"), ("sheet", "/join")],
)
async def test_a_command_too_soon_says_what_comes_first_and_stores_nothing(room, command, advice):
    seen = await room.ada(command)
    assert seen.refused and advice in seen.text
    assert room.sql("SELECT * FROM channels") == []


async def test_a_bare_sanity_offers_the_sources(party):
    menu = await party.ada("sanity")
    assert menu.options == ["Dead body", "Butchered body", "Ghost", "Body horror", "Cutroika"]
    result = await party.ada.choose(menu, "Cutroika", faces=[6, 5, 1, 1, 1, 1, 2, 2, 4, 2])
    assert "Sanity −1/7" in result.announced and "Strangely fine (d66 42)" in result.announced


async def test_the_sheet(party):
    await party.ada("inventory add", items="sword, plate armour (4), torch x3")
    await party.ada("inventory fast", items="sword")
    await party.ada("strain", amount=4)
    await party.gm("madness", character="Ada", row="Wild eyed")
    await party.gm("condition add", target="Ada", name="Poison", duration="2 days", modifier=-1)
    await party.gm("damage", target="Ada", amount="20")
    sheet = await party.ada("sheet")
    assert sheet.whispered
    for expected in (
        "Stamina 0/20 · Dying · Luck 8/8 · Sanity 7/7",
        "Skill 5",
        "Wild eyed (permanent)",
        "Poison (2 days): −1 to rolls",
        "\n12 of 10 slots · 2 over",
        "⚡📦📦📦📦📦📦📦💢💢 + 💢💢",
        "Encumbered",
        "Strain 4",
    ):
        assert expected in sheet.text


async def test_manage_server_appoints_gms_but_is_not_one(party):
    admin = party.person(
        "Di", party.guild.create_role("Mod", permissions=discord.Permissions(manage_guild=True))
    )
    assert (await admin("encounter start")).refused
    assert (await party.ada("table gm", user=party.ada)).refused
    assert (await admin("table gm", user=party.ada)).public
    assert (await admin("table gm", user=party.gm, remove=True)).public
    assert party.table().gms == [party.ada.id]


async def test_settings_are_shown_changed_and_reflected_in_help(party):
    assert "`enemy_tokens`: shared" in (await party.ada("table settings")).text
    assert (await party.ada("table settings", enemy_cap="on")).refused
    assert "`enemy_cap` is now on" in (await party.gm("table settings", enemy_cap="on")).announced
    for topic in ("bag", "rulings"):
        assert "`enemy_cap`: on" in (await party.ada("help", topic=topic)).text


async def test_undo_goes_fifty_deep_and_skips_looking_rolling_and_gms(party):
    await party.gm("combatant add", name="Wall")
    for _ in range(51):
        await party.gm("damage", target="Wall", amount="1")
    await party.ada("roll", dice="d6")
    await party.ada("status")
    await party.gm("table settings")
    await party.gm("table gm", user=party.bo)
    assert (await party.ada("undo")).refused
    for _ in range(50):
        assert "Taken back: 💥 Wall takes 1" in (await party.gm("undo")).announced
    assert "nothing left" in (await party.gm("undo")).text
    assert (party["Wall"].tally, party.table().gms) == (1, [party.gm.id, party.bo.id])


async def test_a_button_from_an_undone_turn_stays_dead(party):
    await party.gm("encounter start")
    undone = await party.gm.draw("Ada")
    await party.gm("undo")
    await party.gm.draw("Bo")
    assert "earlier turn" in (await party.gm.tap(undone, "Draw")).text


async def test_one_undo_takes_back_deaths_expiries_and_waiting_tests(party):
    await party.gm("encounter start")
    await party.gm("condition add", target="Ada", name="Blessed", duration="1 round")
    await party.gm("horror", source="Ghost")
    await party.gm("damage", target="Bo", amount="20")
    before = party.table()
    card = await party.gm.draw(END)
    assert "Blessed ends" in card.text and "Bo is dead" in card.text
    await party.gm("undo")
    assert party.table().model_copy(update={"serial": before.serial}) == before


async def test_a_round_in_progress_is_spoken_of_only_in_a_fight(party):
    assert "in progress" not in (await party.gm("table settings", enemy_tokens="named")).text
    await party.gm("combatant add", name="Imp")
    await party.gm("encounter start")
    assert "in progress" in (await party.gm("table settings", enemy_tokens="shared")).text


async def test_a_night_speaks_of_sanity_only_where_the_table_has_it(party):
    for place in ("safe", "rough"):
        assert "Sanity" in (await party.gm("rest", place=place)).text.splitlines()[1]
    await party.gm("table settings", sanity="off")
    for place in ("safe", "rough"):
        assert "Sanity" not in (await party.gm("rest", place=place)).text


async def test_a_sheet_says_once_what_is_wielded_and_worn(room):
    await room.ada("join", background="Questing Knight")
    sheet = (await room.ada("sheet")).text
    assert (sheet.count("as Spear"), sheet.casefold().count("armour 3")) == (1, 1)
    await room.ada("inventory equip", items="sword")
    assert "lance: as Spear" in (await room.ada("sheet")).text
