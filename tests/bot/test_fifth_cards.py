"""What 5e's cards say to someone who does not know the bot."""

import pytest


@pytest.fixture
async def table(room):
    await room.gm("table settings", game="5e", death_saves="on", enemy_tokens="named")
    for player, calling in ((room.ada, "Barbarian"), (room.bo, "Paladin")):
        await player("join", level=5, **{"class": calling})
    return room


async def test_a_defence_against_weapons_is_given_in_words(table):
    await table.gm("combatant summon", monster="Werewolf (Hybrid Form)")
    hit = await table.ada("attack", target="Werewolf", faces=[15, 1])
    assert "immune to weapons that are neither magical nor silver" in hit.text


async def test_get_up_is_offered_once(table):
    await table.gm("combatant summon", monster="Wolf")
    await table.gm("encounter start")
    await table.gm("condition add", target="Ada", name="prone")
    card = await table.gm.draw("Ada")
    assert card.buttons[0] == "Get up" and "Get up" not in card.buttons[1:]
    await table.ada.tap(card, "Get up")
    assert not table["Ada"].prone
