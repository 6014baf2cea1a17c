import re


async def test_a_knight_sheds_armour_acts_sooner_and_takes_the_full_blow(party):
    gm, ada = party.gm, party.ada
    added = await ada("inventory add", items="sword, plate armour (6)")
    assert added.buttons == ["Equip sword", "Equip plate armour"]
    await ada.tap(added, "Equip sword")
    assert "Armour 0 → 3" in (await ada.tap(added, "Equip plate armour")).text
    await gm("combatant add", name="Ogre", stamina=30, weapon="Greatsword")
    await gm("encounter start", method="inventory")
    for name in ("Ada", "Ogre", "Bo"):
        await gm("declare", action="Fight", character=name)
    assert "Bo's turn" in (await gm("draw")).text

    menu = await ada.tap(await ada("sheet"), "Drop")
    dropped = await ada.choose(menu, "plate")
    assert "Armour 3 → 0" in dropped.announced and "Ada and Ogre" in dropped.announced
    assert "Armour 0" in dropped.text and "Pick up" in dropped.buttons
    assert "Ada's turn" in (await gm("draw")).text
    assert "Ogre's turn" in (await gm("draw")).text
    blow = await gm("attack", target="Ada", faces=[5, 5, 2, 2, 4])
    assert "hits Ada for 10" in blow.announced


async def test_the_sheets_menu_equips_grabs_uses_and_discards(party):
    ada = party.ada
    await ada("inventory add", items="ladle (as mace), rope, 2 provisions")
    await ada("damage", target="Ada", amount="1")
    sheet = await ada("sheet")
    for verb, item, said in (
        ("Equip", "ladle", "Unarmed → Mace"),
        ("Grab", "rope", "takes rope in hand"),
        ("Use", "provisions", "provisions left: 1"),
        ("Discard", "ladle", "Mace → Unarmed"),
    ):
        sheet = await ada.choose(await ada.choose(sheet, verb), item)
        assert said in party.seen_by(party.bo)
    assert (await party.bo("sheet", character="Ada")).buttons == []


async def test_the_weapon_menu_lists_what_is_carried(party):
    ada = party.ada
    await ada("inventory add", items="sword, bow, rope")
    await ada("inventory equip", items="sword")
    await party.gm("encounter start")
    menu = await ada.tap(await party.gm.draw("Ada"), "Attack")
    assert menu.options[-2:] == ["bow", "Unarmed"]
    assert (await ada.choose(menu, "bow", menu=2)).options[-2:] == ["sword", "Unarmed"]
    assert (await ada.suggestions("attack", "weapon"))[:3] == ["Bow", "Sword", "Unarmed"]


async def test_every_card_counts_with_one_sign_which_can_be_typed_back(room):
    ada = room.ada
    await room.gm("table gm", user=room.gm)
    await ada("join", background="Burglar")
    await room.bo("join")
    await ada("inventory add", items="torch x3, arrows x20")
    await ada("inventory drop", items="arrows ×5, torch ×2")
    await ada("inventory give", items="provisions x2", to="Bo")
    await ada("inventory drop", items="anvil")
    await ada("lookup", name="Rhino-Man")
    await ada("sheet")
    seen = room.seen_by(ada)
    assert all(each in seen for each in ("arrows ×15", "bolts ×18", "provisions ×4", "beer ×20"))
    assert not re.search(r" x\d", seen)
