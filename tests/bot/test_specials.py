async def test_the_gm_alone_is_told_what_is_applied(room):
    ada, gm = room.ada, room.gm
    await ada("join", name="Ada", stamina=40, luck=8)
    briefing = await gm("combatant summon", monster="Dragon")
    for reply in (briefing, await gm("sheet", character="Dragon")):
        assert "No damage from fire" in reply.text and "6/8/12/16/18/24/36" in reply.text
    assert (
        "fire" not in (briefing.announced + (await ada("sheet", character="Dragon")).text).lower()
    )


async def test_dragon_fire_is_typed_and_answered_by_tapping(room):
    ada, gm = room.ada, room.gm
    await ada("join", name="Ada", stamina=40, luck=8)
    await gm("combatant summon", monster="Dragon")
    await gm("attack", character="Dragon", weapon="Dragon-Fire", target="Ada")
    await ada.tap(room.messages(ada)[-1], "Test Luck", faces=[1, 2, 3])
    assert room.table().combatants[0].stamina.now == 40 - 8
