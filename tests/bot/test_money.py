async def test_gaining_paying_sharing_and_undoing(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    await gm("table settings", game="5e")
    empty = await ada("money")
    assert empty.message.ephemeral and "Ada has no money" in empty.text
    assert "Ada gains 12 gp" in (await ada("money", amount="+12 gp")).announced
    assert "Ada now has 11 gp 5 sp" in (await ada("money", amount="−5 sp")).announced
    assert "Ada pays Bo 2 gp" in (await ada("money", amount="2gp", to="Bo")).announced
    assert (
        "Ada and Bo each gain 2 gp 5 sp"
        in (await gm("money", amount="5 gp", who="party")).announced
    )
    assert "Purse: 4 gp 5 sp" in (await bo("sheet")).text
    await gm("undo")
    both = (await gm("money")).text
    assert "Ada has 9 gp 5 sp" in both and "Bo has 2 gp" in both


async def test_a_refusal_changes_nothing(party):
    await party.ada("money", amount="5")
    before = party.table()
    for options in ({"amount": "-6"}, {"amount": "6", "to": "Bo"}, {"to": "Bo"}):
        assert (await party.ada("money", **options)).refused
    assert (await party.bo("money", amount="5", to="Bo", character="Ada")).refused
    assert (await party.stranger("money", amount="5", to="Bo")).refused
    assert party.table() == before


async def test_the_sheet_shows_the_purse_once(party):
    await party.ada("inventory add", items="7 silver pence, hat (0)")
    for encumbrance in ("slots", "troika"):
        await party.gm("table settings", encumbrance=encumbrance)
        sheet = (await party.ada("sheet")).text
        assert "Purse: 7 silver pence" in sheet and sheet.count("pence") == 1 and "hat" in sheet


async def test_searching_the_fallen(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    await gm("combatant summon", monster="Goblin", count=2)
    await gm("money", amount="9", who="goblins")
    await gm("encounter start")
    await gm("damage", target="goblins", amount="99")
    ended = await gm("encounter end")
    assert ended.buttons[0] == "Search the fallen"
    found = await ada.tap(ended, "Search the fallen")
    assert "9 silver pence" in found.announced and "sword ×2" in found.announced
    assert (await bo.tap(ended, "Search the fallen")).refused
    assert "Bo gains 4 silver pence" in (await bo.tap(found, "Share the money")).announced
    menu = await bo.tap(found, "Pick up")
    assert (
        menu.message.ephemeral and "Bo picks up sword" in (await bo.choose(menu, "sword")).announced
    )
    for _ in range(3):
        await gm("undo")
    assert not party.table().ground and party["Bo"].items == []
    assert "9 silver pence" in (await bo.tap(ended, "Search the fallen")).announced


async def test_no_search_is_offered_with_nothing_to_find(party):
    await party.gm("combatant add", name="Orc", stamina=1)
    await party.gm("encounter start")
    await party.gm("damage", target="Orc", amount="1")
    assert "Search the fallen" not in (await party.gm("encounter end")).buttons


async def test_a_player_with_two_characters_sees_both_purses(party):
    await party.ada("join", name="Cy")
    await party.ada("money", amount="3", character="Cy")
    seen = (await party.ada("money")).text
    assert "Ada has no money" in seen and "Cy has 3 silver pence" in seen and "Bo" not in seen
