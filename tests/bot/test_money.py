async def test_gaining_paying_sharing_and_undoing(party):
    gm, ada, bo = party.gm, party.ada, party.bo
    await gm("table settings", game="5e")
    empty = await ada("money")
    assert empty.message.ephemeral and "Ada has no money" in empty.text
    assert "Ada gains 12 gp" in (await ada("money", amount="+12 gp")).announced
    assert "Ada now has 11 gp 5 sp" in (await ada("money", amount="−5 sp")).announced
    assert "Ada pays Bo 2 gp" in (await ada("money", amount="2gp", to="Bo")).announced
    assert "Bo gains 2 gp 5 sp" in (await gm("money", amount="5 gp", who="party")).announced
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
