async def test_get_better_waits_for_a_rest_and_for_the_fight_to_end(party):
    ada, gm = party.ada, party.gm
    await ada("combatant edit", name="Ada", skills="Climb 2")
    await ada("skill", name="Climb", faces=[1, 2])
    assert "Get better" not in (await ada("sheet")).buttons
    await gm("rest", place="safe")
    assert "Get better" in (await ada("sheet")).buttons
    await gm("encounter start")
    assert "Get better" not in (await ada("sheet")).buttons


async def test_the_other_games_preset_is_not_offered_in_a_fight(party):
    assert "5e" in (await party.gm("table settings")).options
    await party.gm("encounter start")
    offered = (await party.gm("table settings")).options
    assert "5e" not in offered and "Troika! horror" in offered


async def test_cast_goes_once_the_caster_has_acted(party):
    ada, gm = party.ada, party.gm
    await ada("combatant edit", name="Ada", skills="Light 2")
    await gm("encounter start")
    await gm.draw("Ada")
    assert "Cast" in (await ada("sheet")).buttons
    await ada("cast", spell="Light", faces=[1, 2])
    for command in ("sheet", "status"):
        assert "Cast" not in (await ada(command)).buttons
