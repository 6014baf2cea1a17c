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


PACK = b"""
creatures:
  - {name: Ink Imp, skill: 4, stamina: 3}
spells:
  - {name: Spill, reach: caster, effects: {summons: ink imp, summoned: 2}}
  - {name: Blot, reach: caster, lasts: 1 round, effects: {summons: Ink Imp, summons_at_end: true}}
  - {name: Smudge, reach: caster, effects: {summons: Nobody}}
"""


async def test_a_players_library_spell_summons_a_library_monster(party):
    ada, gm = party.ada, party.gm
    await gm("encounter start")
    await gm("library import", file=("pack.yaml", PACK))
    await ada("combatant edit", name="Ada", skills="Spill 3, Blot 3, Smudge 3")
    assert "Ink Imp" not in await ada.suggestions("combatant summon", "monster", "Ink")
    await ada("cast", spell="Spill", faces=[1, 2])
    assert party["Ink Imp 2"].stamina.max == 3
    assert "Nothing comes" in (await ada("cast", spell="Smudge", faces=[1, 2])).text
    await ada("cast", spell="Blot", faces=[1, 2])
    await gm("library remove", name="Ink Imp")
    await gm("draw", faces=[1])
    assert party["Ink Imp 3"].skill == 4 and not party["Ada"].heralds
