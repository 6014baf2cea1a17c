"""Finding a library's entry by its name."""


async def test_removing_a_name_that_both_games_have_asks_which(party):
    gm = party.gm
    await gm("combatant add", name="Snark", stamina=9)
    await gm("library save", name="Snark")
    await gm("table settings", game="5e")
    await gm("library save", name="Snark")
    assert "Troika! or 5e? Add `game`" in (await gm("library remove", name="Snark")).text
    assert "Removed: 1 entry" in (await gm("library remove", name="Snark", game="5e")).text
    assert (await gm("library remove", name="Snark", game="5e")).refused
    assert "Snark" in (await gm("library list")).text


async def test_a_built_in_entry_is_shown_unless_the_library_has_that_name(party):
    gm = party.gm
    await gm("combatant add", name="Manticore Cub", stamina=77)
    await gm("library save", name="Manticore Cub")
    assert (await gm("library show", name="manticore")).text.startswith("Manticore (")
    assert "Fire Bolt" in await gm.suggestions("library show", "name", "fire b")
    await gm("combatant edit", name="Manticore Cub", rename="Manticore")
    await gm("library save", name="Manticore")
    assert "77" in (await gm("library show", name="Manticore")).text
