"""A play-through of each system."""

from bot.cards.sanity import CLOSED
from tests.support.game import END
from tests.support.simulator import controls

FAIL, PASS = [6, 5], [1, 2]


async def test_a_ghost_a_panic_and_two_nights(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    await gm("combatant edit", name="Ada", sanity=2)
    await gm("encounter start")
    horror = await gm("horror", source="ghost", name="The Grey Lady")
    assert party.pinged() == [ada.id, bo.id] and horror.message.message.edited_at is None

    result = await ada("sanity", faces=[*FAIL, 3, 1, 3])
    assert "Sanity −2/7" in result.text and "Panic" in result.text
    assert horror.message.content == f"Still to roll: Bo (<@{bo.id}>)"
    assert "rolled already" in (await ada.tap(horror, "Test Sanity")).text
    await party.restart()
    assert "The Grey Lady (1/d3+1): Bo to roll" in (await ada("status")).text
    await gm.tap(horror, "Roll for the rest", faces=PASS)
    assert (horror.message.content, controls(horror.message)) == (CLOSED, [])

    await gm.draw("Bo")
    turn = await gm.draw("Ada")
    assert "Panic" in turn.text and "test your Luck or flee" in turn.text
    await party.restart()
    assert (await bo.tap(turn, "Test Luck")).refused
    steady = await ada.tap(turn, "Test Luck", faces=PASS)
    assert "may act" in steady.text and "Attack" in steady.buttons
    assert "is over" in (await ada.tap(turn, "Test Luck")).text

    assert "Panic ends" in (await gm("encounter end")).text
    await gm("rest", place="rough")
    assert (party["Ada"].sanity.now, party["Ada"].luck.now) == (-2, 8)
    await gm("rest", place="safe")
    assert party["Ada"].sanity.now == 7


async def test_the_gms_choices_and_a_new_character(party):
    gm, ada = party.gm, party.ada
    flight = await gm("madness", character="Ada", row="54 Mad flight", faces=[2])
    assert party.pinged() == [gm.id]
    assert "takes 5" in (await gm.choose(flight, "Through a window, 4 m", faces=[2, 3])).text

    await gm("madness", character="Ada", row="45")
    assert "Call Luck test: Pyromania" not in (await ada("sheet")).buttons
    asked = await gm.tap(await gm("sheet", character="Ada"), "Call Luck test: Pyromania")
    assert party.pinged() == [ada.id]
    assert "sets light" in (await ada.tap(asked, "Decline")).text

    assert controls((await gm("box", opener="Bo", faces=[4])).private)
    assert (await ada("status")).private is None
    wax = await gm("status")  # a private card does not outlive the GM's client
    assert "nerve gas" not in party.seen_by(party.bo)
    assert "lead bar" in (await gm.tap(wax.private, "Break the wax", faces=[2])).announced

    death = await gm("madness", character="Ada", row="66")
    assert "Ida joins" in (await ada.submit(await ada.tap(death, "New character"), "Ida")).announced
    assert "Ida tests Luck" in (await ada("luck")).text


async def test_bad_drains_durations_and_rows_show_an_example(party):
    before = party.table()
    for command, options, example in (
        ("horror", {"source": "1//6"}, "`1/d6`"),
        ("time", {"amount": "a while"}, "`3 rounds`"),
        ("madness", {"character": "Ada", "row": "70"}, "`13`"),
    ):
        seen = await party.gm(command, **options)
        assert seen.refused and example in seen.text
    assert party.table() == before


async def test_an_inventory_round_with_a_spell_dropped_armour_and_an_auction(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    form = await bo.tap(await bo("sheet"), "Add items")
    assert (
        "8 of 10 slots" in (await bo.submit(form, "axe\r\nplate armour (4)\r\ntorch x3")).announced
    )
    await gm("combatant add", name="Goblin", count=2)
    card = await gm("encounter start", method="inventory")
    assert party.pinged() == [bo.id]

    form = await bo.tap(card, "Declare")
    await party.restart()
    card = await bo.submit(form, "Bar the door")
    await ada.submit(await ada.tap(card, "Declare magic"), "Fire Bolt")
    card = await gm.submit(await gm.tap(card, "Declare for the group"), "Rush the door")
    assert "Everyone has declared" in card.text

    card = await bo.tap(card, "Draw")
    assert "Goblin 1's turn" in card.text and "Declared: Rush the door" in card.text
    dropped = await bo("inventory drop", items="plate")
    assert "IV 2 → 6" in dropped.text and "Still to come: Bo, Goblin 2 and Ada" in dropped.text

    contest = await gm("auction start", challenger="Goblin 1", defender="Bo", stakes="the door")
    menu = await bo.tap(contest, "Bid")
    assert controls(menu.message)[0]["options"][7]["description"] == "IV 6 → −1 · Encumbered"
    await bo.choose(menu, "3 Strain")
    await party.restart()
    reveal = (await gm("bid", amount=2)).announced
    for expected in ("Bo gets their way", "Goblin 1 bid 2 · Bo bid 3", "IV 6 → 3", "Goblin 2, Bo"):
        assert expected in reveal

    titles = [(await gm("draw")).message.embeds[0].title[2:] for _ in range(4)]
    assert titles == ["Goblin 2's turn", "Bo's turn", "Ada's turn", "End of round 1"]


async def test_a_form_left_open_past_its_round_changes_nothing(party):
    form = await party.bo.tap(await party.gm("encounter start", method="inventory"), "Declare")
    for _ in range(3):
        await party.gm("draw")
    assert "earlier round" in (await party.bo.submit(form, "Too late")).text


async def test_open_bidding_by_buttons(party):
    await party.gm("table settings", bidding="open", auction_cost="both")
    card = await party.ada("auction start", challenger="Ada", defender="Bo")
    assert (await party.stranger.tap(card, "Bid")).refused
    card = await party.ada.choose(await party.ada.tap(card, "Bid"), "2 Strain")
    assert party.pinged() == [party.bo.id]
    menu = await party.bo.tap(card, "Bid")
    assert menu.options[0] == "3 Strain"
    card = await party.bo.choose(menu, "3 Strain")
    assert "Bo gets their way" in (await party.ada.tap(card, "Yield")).text
    assert (party["Ada"].strain, party["Bo"].strain) == (2, 3)


async def test_a_thief_a_beast_master_and_twelve_hyenas(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    await gm("table settings", game="5e")
    await ada("feature add", feature=(await ada.suggestions("feature add", "feature", "thief"))[0])
    assert "no d20" in (await bo("feature add", feature="Portent")).text
    await gm("combatant companion", name="Wolf", ranger="Bo", stamina=11)
    await gm("combatant mob", name="Hyenas", count=12, stamina=5)
    assert "10 tokens in the bag" in (await gm("encounter start")).text

    for _ in range(4):
        card = await gm.draw("Ada")
        assert "Ada's turn" in card.text and "HP 20/20" in card.text
    assert card.buttons == ["Attack Hyenas", "Draw", "Attack", "Delay"]
    assert "three fall, nine stand" in (await ada("damage", target="hy", amount="15")).text
    assert "advantage on every attack" in (await gm.draw("Hyenas")).text
    assert "Bo and Wolf's turn" in (await gm.draw("Bo")).text
    assert "three fall, six rout" in (await bo("damage", target="hy", amount="8", area=2)).text
    assert "5 tokens in the bag" in (await gm.draw(END)).text


async def test_yielding_and_cancelling_by_command(party):
    await party.gm("table settings", bidding="open")
    await party.ada("auction start", challenger="Ada", defender="Bo")
    assert "is running" in (await party.bo("auction start", challenger="Bo", defender="Ada")).text
    assert "Bo gets their way" in (await party.ada("auction yield")).announced
    card = await party.ada("auction start", challenger="Ada", defender="Bo")
    assert "Nobody pays" in (await party.gm("auction cancel")).announced
    assert "is over" in (await party.ada.tap(card, "Bid")).text


async def test_giving_up_a_feature_and_withdrawing_a_horror(party):
    await party.ada("feature add", feature="Alert")
    assert await party.ada.suggestions("feature remove", "feature") == ["Alert"]
    assert "no longer has Alert" in (await party.ada("feature remove", feature="alert")).announced
    horror = await party.gm("horror", source="d3")
    assert "withdrawn" in (await party.gm.tap(await party.gm("status"), "Withdraw")).announced
    assert horror.message.content == CLOSED


async def test_a_5e_fight_ends_with_the_offer_of_a_short_rest(room):
    await room.gm("table settings", game="5e")
    await room.ada("join", **{"class": "Fighter"})
    await room.gm("damage", target="Ada", amount="5")
    await room.gm("encounter start")
    over = await room.gm("encounter end")
    rested = await room.gm.tap(over, "GM: a short rest")
    assert "heals" in (await room.ada.tap(rested, "Hit Die: Ada (1)", faces=[2])).text
    assert "only just passed" in (await room.gm.tap(over, "GM: a short rest")).text
