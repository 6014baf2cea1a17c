"""Clockwork, as a table plays it."""

from tests.bot.test_secrets import compare


async def test_a_round_with_a_delay_and_an_undo(party):
    await party.gm("combatant add", name="Imp", count=2, stamina=5)
    assert "Clockwork" in (await party.gm("encounter start", method="clockwork")).text
    card = await party.gm("draw", faces=[15, 5, 10])
    order = "`1` Ada · rolled 15 ◀\n`2` Imp 1 and Imp 2\n`3` Bo · rolled 5"
    assert order in card.text
    delayed = await party.ada.tap(card, "Delay")
    assert "Imp 1's turn" in delayed.text and "`1` Ada · delayed" in delayed.text
    await party.gm("undo")
    await party.restart()
    assert order in (await party.bo("status")).text
    for name in ("Imp 1", "Imp 2", "Bo"):
        assert f"{name}'s turn" in (await party.gm("draw")).text
    assert "End of round 1" in (await party.gm("draw")).text
    assert order in (await party.gm("draw")).text


async def test_an_enemy_s_dexterity_shows_only_in_the_order(tmp_path):
    async def script(room, dexterity):
        await room.gm("table settings", game="5e")
        await room.gm("combatant add", name="Orc", stamina=9)
        await room.gm("combatant stats", name="Orc", abilities=f"dex {dexterity}")
        await room.gm("encounter start", method="clockwork")
        await room.gm("draw", faces=[2, 1, 19])

    assert "Orc's turn" in await compare(tmp_path, script, "ada", [6, 20])
