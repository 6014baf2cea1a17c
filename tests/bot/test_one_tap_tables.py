"""One-tap turns at unusual tables."""

import pytest

from engine import limits
from engine.initiative import cycle
from tests.support.game import METHODS
from tests.support.simulator import words
from tests.support.tapping import fight_it_out, first_button, latest, seat


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("game", ["troika", "5e"])
async def test_a_mob_henchmen_and_a_companion_play_by_first_buttons(room, game, method):
    gm, stats = room.gm, {"stamina": 9} | ({"attacks": "Bite +4: 1d6"} if game == "5e" else {})
    await seat(room, game, count=1, enemy_turns="auto")
    await gm("combatant summon", monster="Goblin", count=4, mob=True, name="Raiders")
    for added in (
        await gm("combatant add", name="Mule", kind="henchman", owner=room.bo, **stats),
        await gm("combatant add", name="Guide", kind="henchman", **stats),
        await gm("combatant add", name="Porter", kind="henchman", initiative=0, **stats),
        await gm("combatant companion", name="Wolf", ranger="Ada"),
        await gm("combatant edit", name="Wolf", **stats),
        await gm("encounter start", method=method),
    ):
        assert not added.refusals, added.text
    await fight_it_out(room)
    assert cycle.beaten(room.table())


@pytest.mark.parametrize("method", METHODS)
async def test_with_no_enemies_the_first_button_still_moves_on(party, method):
    await party.gm("table settings", enemy_turns="auto")
    await party.bo("orders", tactic="attack", when="always")
    await party.gm("encounter start", method=method)
    for _ in range(20):
        label = first_button(card := latest(party))["label"]
        assert label != "End encounter"
        seen = await party.gm.tap(card, label)
        if seen.result.modal:
            seen = await party.gm.submit(seen, "Look about")
        assert not seen.refusals, seen.text
    assert party.table().fight.number > 1


@pytest.mark.parametrize("method", METHODS)
async def test_the_longest_runs_at_the_fullest_table_fit_and_get_on(room, method):
    """The room fails on any card that Discord would reject."""
    gm, long = room.gm, "_" * (limits.NAME - 6)
    await gm("table settings", enemy_turns="auto")
    await gm("combatant add", name=f"H{long}", kind="henchman", count=99, stamina=99)
    await gm("combatant add", name=f"E{long}", count=99, stamina=99)
    await gm("orders", character=f"H{long}", tactic="weakest", when="always")
    await gm("encounter start", method=method)
    for _ in range(5):
        seen = await gm.tap(latest(room), first_button(latest(room))["label"])
        assert not seen.refusals, seen.text
    assert "hits" in words(latest(room)) and first_button(latest(room))["label"] == "Play on"
