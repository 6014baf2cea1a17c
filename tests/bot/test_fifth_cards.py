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


@pytest.mark.parametrize(
    ("command", "how"), [("damage", {"amount": "60"}), ("condition add", {"name": "unconscious"})]
)
async def test_rage_ends_when_they_drop(table, command, how):
    await table.ada("attack", weapon="Rage", target="Ada")
    assert "Rage" not in (await table.gm("damage", target="Ada", amount="1")).text
    assert "Rage ends for Ada" in (await table.gm(command, target="Ada", **how)).text


async def test_the_fallen_have_no_attack_left(table):
    await table.gm("combatant summon", monster="Ogre")
    await table.gm("encounter start")
    await table.gm.draw("Ada")
    await table.ada("attack", target="Ogre", faces=[1])
    assert "One attack is left" in (await table.bo("status")).text
    await table.gm("damage", target="Ada", amount="60")
    assert "attack is left" not in (await table.bo("status")).text


async def test_casting_a_feature_says_how_it_is_used(table):
    refusal = await table.bo("cast", spell="Lay on Hands", targets="Ada")
    assert refusal.refused and "`weapon` in `/attack`" in refusal.text


async def test_a_condition_says_that_a_save_ends_it(table):
    await table.gm("combatant summon", monster="Ghoul")
    options = {"character": "Ghoul", "weapon": "Claws", "target": "Bo"}
    hit = await table.gm("attack", faces=[19, 1, 1, 1], **options)
    assert "Paralyzed on Bo" in hit.announced and "Con save ends." in hit.announced


async def test_a_helpful_spell_on_the_party_reaches_its_caster_and_the_fallen(table):
    gm = table.gm
    await table.stranger("join", level=5, **{"class": "Cleric"})
    await gm("damage", target="Ada", amount="50")
    await gm("damage", target="Cy", amount="10")
    await gm("cast", character="Cy", spell="Mass Healing Word", targets="party", faces=[2])
    assert (table["Ada"].stamina.now, table["Cy"].stamina.now) == (5, 33)
    burnt = await gm("cast", character="Cy", spell="Burning Hands", targets="party")
    assert "on Ada and Bo" in burnt.text


async def test_a_name_needs_no_apostrophe(table):
    await table.gm("combatant summon", monster="will-o-wisp")
    cast = await table.gm("cast", character="Bo", spell="hunters mark", targets="Will")
    assert "Hunter's Mark on Will-o'-Wisp" in cast.announced


async def test_a_purse_alone_brings_no_empty_slots_to_the_sheet(table):
    await table.ada("money", amount="+5 gp")
    sheet = (await table.ada("sheet")).text
    assert "5 gp" in sheet and "of 10 slots" not in sheet
    await table.ada("inventory add", items="rope")
    assert "1 of 10 slots" in (await table.ada("sheet")).text
