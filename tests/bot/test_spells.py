from tests.support.game import game_state


async def test_a_playable_caster_in_one_command_and_a_fire_bolt_in_three_taps(party):
    cy = party.stranger
    joined = await cy("join", background="red priest", stamina=18, skill=5)
    assert "Fire Bolt 2" in joined.text and "great axe (as Greatsword) · Armour 2" in joined.text
    await party.gm.tap(joined, "GM: use Troika!'s 12 slots")
    assert party["Cy"].slots == 12
    await party.gm("combatant add", name="Orc", stamina=9)
    await party.gm("encounter start")
    book = await cy.tap(await party.gm.draw("Cy"), "Cast")
    aiming = await cy.choose(book, "Fire Bolt")
    bolt = await cy.choose(aiming, "Orc", faces=[1, 2, 3])
    assert "hits Orc for 5" in bolt.text and "Stamina 17/18" in bolt.text and "Draw" in bolt.buttons
    assert (await cy.choose(aiming, "Orc")).refused


async def test_a_plain_join_offers_a_background_and_its_choices(party):
    cy = party.stranger
    card = await cy.tap(await cy("join"), "Roll a background", faces=[3, 4, 1, 1])
    assert (await party.bo.choose(card, "axe")).refused
    assert "Axe Fighting 3" in (await cy.choose(card, "axe")).text
    assert party["Cy"].weapon == "Axe"


async def test_one_undo_takes_back_the_cast_the_mishap_and_the_orc(party):
    await party.ada("combatant edit", name="Ada", skills="Light 1")
    before = game_state(party.table())
    assert "Orc enters" in (await party.ada("cast", spell="light", faces=[6, 6, 2, 2])).text
    await party.gm("undo")
    assert game_state(party.table()) == before


async def test_a_deadly_cost_asks_first_and_is_paid_once(party):
    await party.ada("combatant edit", name="Ada", skills="Teleport 1", stamina=10)
    asked = await party.ada("cast", spell="Teleport")
    assert asked.refused and party["Ada"].stamina.now == 10
    cast = await party.ada.tap(asked, "Cast it anyway", faces=[1, 2])
    assert (await party.ada.tap(asked, "Cast it anyway")).refused
    await party.bo.tap(cast, "Test Healing on Ada", faces=[1, 2])
    assert party["Ada"].stamina.now == 1


async def test_the_gm_asks_several_for_luck_on_one_card(party):
    card = await party.gm("luck", who="everyone", reason="the ceiling")
    assert party.pinged() == [party.ada.id, party.bo.id] and card.buttons == [
        "Test Luck",
        "Decline",
    ]
    rest = await party.bo.tap(card, "Test Luck", faces=[1, 2])
    assert "Bo tests Luck: the ceiling" in rest.text and "Still to test: Ada" in rest.text
    await party.ada.tap(rest, "Decline")
    assert not party.table().luck_tests


async def test_a_roll_leaves_the_offer_of_luck_standing(party):
    tie = await party.ada("attack", target="Bo", faces=[3, 4, 4, 3])
    await party.ada("roll", dice="d6")
    assert (
        "Ada takes 1" in (await party.bo.tap(tie, "Luck: win the tie (Bo)", faces=[1, 2, 1])).text
    )


async def test_getting_better_by_tapping(party):
    ada = party.ada
    await ada("combatant edit", name="Ada", skills="Climb 1, Run 1, Swim 1, Ride 1")
    for name in ("Climb", "Run", "Swim", "Ride"):
        await ada("skill", name=name, faces=[1, 2])
    assert "Climb 1 ✔️" in (await ada("sheet")).text
    menu = await ada.tap(await party.gm("rest", place="rough"), "Get better")
    assert "now rank 2" in (await ada.choose(menu, "Swim", faces=[6, 5])).text
