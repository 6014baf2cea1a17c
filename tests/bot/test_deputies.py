"""Whom a command or a button is for, when Bo is Ada's deputy."""

import pytest

from tests.support.game import ENEMIES
from tests.support.simulator import words


@pytest.fixture
async def party(party):
    await party.ada("combatant edit", name="Ada", deputy=party.bo)
    return party


def pools(room, stat):
    return [getattr(room[name], stat).now for name in ("Ada", "Bo")]


CALLS = [
    ("luck", {"who": "everyone"}, "Test Luck", "luck", 8),
    ("horror", {"source": "1/1"}, "Test Sanity", "sanity", 7),
]


@pytest.mark.parametrize(("command", "options", "label", "stat", "full"), CALLS)
async def test_a_shared_button_names_each(party, command, options, label, stat, full):
    bo, call = party.bo, await party.gm(command, **options)
    asked = await bo.tap(call, label)
    assert asked.buttons == ["For Bo", "For Ada"] and pools(party, stat) == [full, full]
    await bo.tap(asked, "For Bo", faces=[1, 1])
    assert (await bo.tap(asked, "For Bo")).refused
    assert (await bo.tap(call, label)).buttons == ["For Ada"]
    assert pools(party, stat) == [full, full - 1]
    await bo.tap(asked, "For Ada", faces=[1, 1])
    assert pools(party, stat) == [full - 1, full - 1]


@pytest.mark.parametrize(("command", "options", "label", "stat", "full"), CALLS)
async def test_a_bare_command_answers_for_his_own_only(party, command, options, label, stat, full):
    await party.gm(command, **options)
    await party.bo(stat, faces=[1, 1])
    assert "Is that for Ada?" in (await party.bo(stat)).text
    assert pools(party, stat) == [full, full - 1]


async def test_a_deputy_with_nobody_else_is_not_asked(party):
    await party.ada("combatant edit", name="Ada", deputy=party.stranger)
    await party.stranger.tap(await party.gm("luck", who="everyone"), "Test Luck", faces=[1, 1])
    assert pools(party, "luck") == [7, 8]


async def test_on_her_turn_he_uses_her_things(party):
    for name in ("Ada", "Bo"):
        await party.gm("inventory add", items="2 provisions", character=name)
        await party.gm("damage", target=name, amount="5")
    await party.gm("encounter start")
    await party.gm.draw("Ada")
    await party.bo("inventory use", items="provision", faces=[3])
    assert pools(party, "stamina") == [18, 15]


async def test_a_tap_is_never_told_to_add_an_option(party):
    dying = await party.gm("damage", target="Ada", amount="20")
    asked = await party.gm.tap(dying, "Test Healing on Ada")
    assert "character:" not in asked.text
    assert "Bo tests" in (await party.gm.tap(asked, "For Bo", faces=[6, 6])).text


async def test_he_cannot_bid_for_his_rival(party):
    card = await party.ada("auction start", challenger="Ada", defender="Bo")
    await party.ada("bid", amount=3)
    assert "bidding against them" in (await party.bo("bid", amount=0, character="Ada")).text
    assert "will Bo bid" in (await party.bo.tap(card, "Bid")).text
    assert list(party.table().auction.bids.values()) == [3]


async def test_he_replaces_her_bid_only_openly(party):
    await party.gm("combatant add", name="Orc")
    card = await party.ada("auction start", challenger="Ada", defender="Orc")
    await party.ada("bid", amount=3)
    menu = await party.bo.tap(await party.bo.tap(card, "Bid"), "For Ada")
    assert "sealed bid" not in menu.text
    asked = await party.bo("bid", amount=1, character="Ada")
    assert "A deputy has replaced" in (await party.bo.tap(asked, "Replace it")).announced


async def test_undoing_a_changed_bid_tells_the_bidder(party):
    await party.ada("auction start", challenger="Ada", defender="Bo")
    await party.ada("bid", amount=3)
    await party.ada("bid", amount=5)
    undone = await party.gm("undo")
    assert "sealed bid of Ada is back" in undone.announced and party.pinged() == [party.ada.id]
    assert "sealed bid is 3" in (await party.ada.tap(undone.public, "See your bid")).text
    assert "sealed bid is" not in (await party.bo.tap(undone.public, "See your bid")).text


async def test_undoing_a_reveal_names_it_and_not_the_turn(party):
    await party.gm("combatant add", name="Orc")
    await party.gm("combatant add", name="Lurker", hidden=True)
    await party.gm("encounter start")
    await party.gm.draw(ENEMIES)
    await party.gm("combatant reveal", name="Lurker")
    undone = await party.gm("undo")
    assert "Lurker" in words(undone.private) and "Lurker" not in undone.announced
