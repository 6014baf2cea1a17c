"""`/status` at a glance."""


async def test_the_fallen_and_the_litter_are_counted(party):
    gm = party.gm
    await gm("combatant add", name="Orc", count=3, stamina=2)
    await gm("damage", target="Orc 1, Orc 2", amount="5")
    await gm("combatant edit", name="Bo", dead=True)
    await gm("damage", target="Ada", amount="20")
    await gm("inventory add", items="rope, axe", character="Ada")
    await gm("inventory drop", items="rope, axe", character="Ada")
    shown = (await party.ada("status")).text
    assert "💀 2 enemies down · 🪦 1 ally dead · On the ground: 2 items" in shown
    assert "Orc 3" in shown and "Dying" in shown
    assert not any(gone in shown for gone in ("Orc 1", "Bo", "rope"))


async def test_a_private_status_posts_nothing_and_keeps_the_gms_secrets(party):
    await party.gm("combatant add", name="Lurker", stamina=13, hidden=True)
    await party.gm("encounter start")
    players, gms = await party.ada("status", private=True), await party.gm("status", private=True)
    assert players.whispered and "Draw" in players.buttons and "Lurker" not in players.text
    assert gms.whispered and "Lurker: Stamina 13/13" in gms.text
    assert (await party.gm("status", private=True, pin=True)).refused
