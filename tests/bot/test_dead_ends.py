"""Cards that once offered no next step, acted for the wrong one, or said too little."""

import pytest

from tests.support.game import END, ENEMIES
from tests.support.simulator import controls, words


@pytest.fixture
async def fight(party):
    await party.gm("combatant add", name="Orc", count=2, stamina=5)
    await party.gm("encounter start")
    return party


async def test_declaring_is_for_ones_own_character_and_a_button_for_whom_it_names(party):
    gm, bo = party.gm, party.bo
    await gm("combatant add", name="Mule", kind="henchman", owner=bo)
    await gm("combatant add", name="Goblin", load=0)
    await gm("inventory add", items="anvil (3)", character="Mule")
    await gm("combatant edit", name="Goblin", load=1)
    card = await gm("encounter start", method="inventory")
    assert "Bo declares" in (await bo("declare", action="Run")).announced
    assert "Mule declares" in (await gm.submit(await gm.tap(card, "Declare"), "Bray")).announced


async def test_bare_enemies_can_be_given_stats_or_felled(party):
    gm = party.gm
    note = (await gm("combatant add", name="Goblin", count=3)).private
    assert "only tallies damage" in words(note)
    await gm.tap(await gm("damage", target="Goblin 3", amount="2"), "GM: fell Goblin 3")
    await gm("damage", target="Goblin 1", amount="2")
    await gm.tap(note, "Use the bestiary's Goblin")
    await gm("combatant add", name="Goblin")
    goblins = party.table().combatants[2:]
    assert [(w.stamina.now, w.initiative, w.standing) for w in goblins] == [
        (4, 1, True), (6, 1, True), (4, 1, False), (6, 1, True),
    ]  # fmt: skip


@pytest.mark.parametrize(("command", "options"), [("remove", {}), ("edit", {"hidden": True})])
async def test_the_token_of_an_enemy_who_leaves_goes_to_another(fight, command, options):
    await fight.gm.choose(await fight.gm.draw(ENEMIES), "Orc 1")
    card = (await fight.gm(f"combatant {command}", name="Orc 1", **options)).public
    assert "Orc 2's turn" in (await fight.gm.choose(card, "Orc 2")).announced


async def test_a_reveal_on_the_enemies_turn_brings_a_fresh_menu(fight):
    await fight.gm("combatant add", name="Troll", hidden=True)
    await fight.gm.draw(ENEMIES)
    card = (await fight.gm("combatant reveal", name="Troll")).public
    assert "Troll's turn" in (await fight.gm.choose(card, "Troll")).announced


async def test_after_the_last_enemy_the_end_is_offered_and_a_friend_is_asked_about(fight):
    turn = await fight.gm.draw("Ada")
    last = await fight.gm("damage", target="Orc", amount="9")
    question = await fight.ada.choose(await fight.ada.tap(turn, "Attack"), "Bo")
    assert question.refused and question.buttons == ["Attack anyway"]
    over = await fight.gm.tap(last, "End encounter")
    assert "A safe night" in (await fight.gm.tap(over, "GM: a safe night")).announced


@pytest.mark.parametrize("edit", [{"dead": True}, {"stamina": -3}])
async def test_a_death_by_edit_is_like_any_other(fight, edit):
    assert (await fight.gm("combatant edit", name="Bo", **edit)).buttons == [
        "New character",
        "Draw",
    ]


async def test_undo_names_what_was_done(fight):
    gm = fight.gm
    await fight.ada.tap(await gm.draw("Ada"), "Delay", faces=[1])
    assert "Ada delays" in (await gm("undo")).announced
    await gm("combatant edit", name="Ada", skill=6, armour=1)
    assert "Skill 5 → 6" in (await gm("undo")).announced
    await gm("combatant edit", name="Orc 1", skill=9)
    undone = await gm("undo")
    assert "Skill 5 → 9" in words(undone.private) and "Skill" not in undone.announced


async def test_a_plain_luck_test_shakes_off_a_madness(party):
    await party.gm("madness", character="Ada", row="15")
    await party.ada("luck", faces=[1, 1])
    assert not party["Ada"].conditions


async def test_a_horror_waits_for_someone_who_is_away_and_shows_both_parts(party):
    await party.gm("table settings", failed_drain="adds")
    card = await party.gm("horror", source="Cutroika", who="Ada")
    assert "6 + 6d6 on a failure" in card.text
    for away in (True, False):
        await party.ada("combatant edit", name="Ada", away=away)
    assert "tests Sanity" in (await party.ada.tap(card, "Test Sanity", faces=[1, 1])).announced


async def test_a_mob_keeps_its_heads_when_its_maximum_is_raised(party):
    await party.gm("combatant mob", name="Hyenas", count=12, stamina=5)
    await party.gm("damage", target="Hyenas", amount="10")
    await party.gm("combatant edit", name="Hyenas", max_stamina=60)
    assert (party["Hyenas"].heads_left, party["Hyenas"].stamina.now) == (10, 40)
    await party.gm("encounter start")
    assert "Hyenas' turn" in (await party.gm.draw("Hyenas")).text


async def test_a_companion_acts_once_though_its_ranger_falls(party):
    await party.gm("combatant companion", name="Wolf", ranger="Bo")
    await party.gm("encounter start", game="5e")
    assert "Bo delays" in (await party.bo.tap(await party.gm.draw("Bo"), "Delay", faces=[4])).text
    await party.gm("damage", target="Bo", amount="20")
    assert "2 left in the bag" in (await party.gm.draw("Ada")).text


async def test_the_gm_is_asked_before_replacing_a_sealed_bid(party):
    await party.gm("auction start", challenger="Ada", defender="Bo")
    await party.ada("bid", amount=3)
    question = await party.gm("bid", amount=1, character="Ada")
    assert "replaced" in (await party.gm.tap(question, "Replace it")).announced
    assert party.pinged() == [party.ada.id] and list(party.table().auction.bids.values()) == [1]


async def test_someone_else_can_break_the_wax(party):
    await party.gm("box", row=4, opener="Ada")
    await party.gm("combatant remove", name="Ada")
    sprung = await party.gm.choose(await party.gm("screen"), "Bo", menu=1, faces=[2])
    assert "lead bar" in sprung.announced


async def test_one_night_holds_two_rests_and_asks_about_the_dying(party):
    gm = party.gm
    await gm("encounter start")
    await gm("damage", target="Bo", amount="20")
    assert "Unless healed, Bo dies" in (await gm("encounter end")).text
    assert (await gm("rest", place="safe", who="Ada")).buttons == ["Rest anyway"]
    await gm("heal", target="Bo", amount="1")
    await gm("rest", place="safe", who="Ada")
    await gm("rest", place="rough", who="Bo")
    assert party.table().clock == 8 * 3600
    await gm("rest", place="rough", who="Bo")
    assert party.table().clock == 16 * 3600


async def test_two_rounds_of_time_are_two_rounds_of_poison(party):
    await party.gm("condition add", target="Ada", name="Poison", duration="10 rounds", damage="1")
    await party.gm("time", amount="2 rounds")
    assert (party["Ada"].stamina.now, party["Ada"].conditions[0].left) == (18, 8)


async def test_plain_words(fight):
    gm = fight.gm
    assert (
        "until ended" in (await gm("condition add", target="Bo", name="Ice", loses_turns=True)).text
    )
    assert "Cannot act" in (await fight.bo("odds")).text
    assert "From this round" in (await gm("encounter start", method="list")).text


async def test_the_log_tells_a_turns_damage_under_that_turn(fight):
    await fight.gm("madness", character="Ada", row="15")
    await fight.gm.draw("Ada")
    log = (await fight.ada("log")).text
    assert log.index("Ada's turn") < log.index("Ada takes 1") and "<@" not in log


async def test_a_lost_turn_is_not_told_under_the_next(fight):
    await fight.gm("madness", character="Ada", row="26")
    card = await fight.gm.draw("Ada", 2)
    assert card.text.index("Ada loses a turn") < card.text.index("Ada's turn")


async def test_a_long_list_is_whole_and_keeps_its_numbers(party):
    await party.gm("combatant add", name="Rat", count=20, stamina=1)
    await party.gm("encounter start", method="list")
    card = await party.gm.draw("Ada")
    await party.gm("damage", target="Rat 1, Rat 2", amount="1")
    assert (
        "`45` Rat 20" in (await party.bo.tap(await party.bo.tap(card, "Whole list"), "Later")).text
    )
    assert "🔴 Rat ×18: unhurt\n💀 2 enemies down\n" in (await party.bo("status")).text


async def test_any_card_in_an_encounter_can_move_play_on(fight):
    card = await fight.ada("inventory add", items="rope")
    assert [control["label"] for control in controls(card.message)] == ["Draw"]
    assert "End of round" in (await fight.ada.tap(card, "Draw", faces=[fight.token(END)])).text


@pytest.mark.parametrize(("sanity", "offered"), [("open", True), ("off", False)])
async def test_a_rough_night_is_offered_only_where_it_differs(party, sanity, offered):
    await party.gm("table settings", sanity=sanity)
    await party.gm("encounter start")
    assert ("GM: a rough night" in (await party.gm("encounter end")).buttons) == offered
