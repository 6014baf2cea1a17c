async def test_the_party_tests_on_one_card_and_each_pass_ticks(party):
    await party.gm("combatant edit", name="Ada", skills="Sneak 2")
    card = await party.gm("skill", name="sneak", who="party", faces=[3, 4, 3, 4])
    assert "Group test: 1 of 2 pass" in card.text
    assert "✅ Ada, Sneak 2: 3 + 4 = 7 against 7" in card.text
    assert "❌ Bo, sneak, untrained: 3 + 4 = 7 against 5" in card.text
    assert list(party["Ada"].ticks) == ["Sneak"]


async def test_a_5e_group_is_told_the_dc_that_half_of_it_reaches(room):
    await room.gm("table settings", game="5e")
    await room.gm("combatant add", name="Guard", count=3, kind="henchman")
    card = await room.gm("skill", name="stealth", who="Guards", faces=[4, 17, 12])
    assert "Group test: Stealth, passed up to DC 12" in card.text and card.text.count("🎲") == 3


async def test_a_player_rolls_for_nobody_else(party):
    refused = await party.ada("skill", name="Sneak", who="party")
    assert refused.private and "Bo" in refused.text and "Group test" not in refused.text


async def test_who_goes_with_no_other_name(party):
    assert "Leave out" in (await party.gm("skill", who="party", character="Ada")).text


async def test_someone_hidden_is_neither_shown_nor_counted(party):
    await party.gm("combatant add", name="Lurker", hidden=True)
    await party.gm("skill", who="Ada, Bo, Lurker", faces=[1, 2] * 3)
    seen = str(party.seen_by(party.bo))
    assert "2 of 2 pass" in seen and "Lurker" not in seen


async def test_the_party_tests_without_its_senseless(party):
    await party.gm("combatant add", name="Cy", kind="henchman", stamina=4)
    await party.gm("damage", target="Cy", amount="4")
    card = await party.gm("skill", name="sneak", who="party", faces=[1, 2] * 2)
    assert "2 of 2 pass" in card.text and "Cy" not in card.text


async def test_a_side_in_place_of_one_name_is_told_so(party):
    refused = await party.gm("skill", name="Climb", character="Party")
    assert refused.private and "is a group, and this takes one name" in refused.text


async def test_healing_a_group_names_only_the_hurt_and_shows_the_dice_once(party):
    gm = party.gm
    assert "Bo needs no healing." in (await gm("heal", target="Bo", amount="2")).text
    await gm("damage", target="Ada", amount="5")
    healed = await gm("heal", target="party", amount="d6", faces=[2])
    assert healed.text == "🩹 Ada heals 2 (d6: [2]): Stamina 17/20."
    await gm("damage", target="Bo", amount="5")
    healed = await gm("heal", target="party", amount="d6", faces=[1])
    assert healed.text.endswith("Stamina 18/20.\n🩹 Bo heals 1: Stamina 16/20.")
    await gm("combatant summon", monster="Goblin", count=3)
    assert "heals" not in (await gm("heal", target="Goblins", amount="2")).announced
    await gm("damage", target="Goblin 2", amount="1")
    healed = await gm("heal", target="Goblins", amount="2")
    assert healed.announced == "🩹 Goblin 2 heals 2: unhurt."
