"""Secret Sanity tests: what shows, and what the GM is told."""

import pytest

from tests.support.game import END
from tests.support.simulator import words


async def go_mad(room, row, *faces):
    return await room.bo(
        "sanity", source="0/9", secret=True, faces=[6, 6, *divmod(row, 10), *faces]
    )


async def test_the_gm_is_pointed_to_the_result_and_its_choice(party):
    gm, seen = party.gm, await go_mad(party, 54, 2)
    assert "Mad flight" in seen.text and party.pinged() == [gm.id]
    assert (await party.ada.tap(seen.public, "GM: see the result")).refused
    assert (await gm("log")).text.splitlines()[1].startswith("🤫 Bo, in secret: Sanity −2/7")
    screen = await gm.tap(seen.public, "GM: see the result")
    assert "failed · lost 9 · Mad flight" in screen.text
    assert "runs at the wall" in (await gm.choose(screen, "At the wall", menu=1)).announced
    assert "Mad flight" not in party.seen_by(party.ada)
    assert "Sanity −2/7" in (await gm.tap(screen, "Reveal Bo")).announced
    assert "Mad flight" in (await party.ada("sheet", character="Bo")).text


async def test_a_lost_turn_and_a_wound_show_without_their_cause(party):
    await party.gm("encounter start")
    assert "Bo takes 1: " in (await go_mad(party, 41)).announced
    assert "Bo loses a turn.\n" in (await party.gm.draw("Bo", party.token(END))).announced
    assert "vomiting" not in party.seen_by(party.ada) + (await party.ada("log")).text


async def test_later_tests_stay_secret_until_a_safe_night(party):
    await go_mad(party, 21)
    again = await party.bo.tap(await party.gm("horror", source="0/0"), "Test Sanity", faces=[1, 1])
    assert "Fails" in words(again.private) and "Fails" not in again.announced
    assert "Sanity −2/7" in (await party.bo("sheet")).text
    await party.gm("rest", place="safe")
    assert "Sanity 7/7 · Wild eyed" in (await party.ada("status")).text


async def test_a_test_that_the_gm_rolls_is_kept_from_its_player_too(party):
    await party.gm("sanity", source="Ghost", character="Bo", secret=True, faces=[1, 1])
    assert "Sanity ?" in (await party.bo("sheet")).text


async def test_a_table_without_sanity_never_mentions_it(party):
    await party.gm("table settings", sanity="off")
    cards = [await party.stranger("join"), await party.ada("status"), await party.ada("odds")]
    assert not any("Sanity" in card.text for card in cards)
    assert (await party.ada("sanity", source="Ghost")).refused
    assert (await party.gm("horror", source="Ghost")).refused


async def test_a_save_keeps_the_sanity_that_its_player_knew(party):
    await party.gm("sanity", source="0/9", character="Bo", secret=True, faces=[6, 6, 5, 6])
    await party.bo("library save", name="Bo")
    await party.bo("join", name="Twin", saved="Bo")
    assert (party["Bo"].sanity.max, party["Twin"].sanity.max) == (6, 7)


@pytest.mark.parametrize(("faces", "told"), [([1, 1], "Bo may act."), ([6, 6], "Bo may not act.")])
@pytest.mark.parametrize("fighting", [True, False])
async def test_a_panic_kept_from_its_player_still_says_whether_he_may_act(
    party, fighting, faces, told
):
    await party.gm("sanity", source="0/9", character="Bo", secret=True, faces=[6, 6, 1, 3])
    if fighting:
        await party.gm("encounter start")
        await party.gm.draw("Bo")
    else:
        assert "must test Luck first" in (await party.bo("skill")).text
    assert told in words((await party.bo("luck", faces=faces)).private)
    assert "panic" not in party.seen_by(party.bo).lower()


@pytest.mark.parametrize("roller", ["gm", "ada"])
async def test_a_private_test_that_another_rolls_can_be_read_by_its_player(party, roller):
    await party.gm("table settings", sanity="private")
    await party.bo("combatant edit", name="Bo", deputy=party.ada)
    seen = await getattr(party, roller)("sanity", source="0/2", character="Bo", faces=[6, 6])
    read = await party.bo.tap(seen.public, "Bo: see the result")
    assert "failed · lost 2" in read.text and "Sanity 5/7" in read.text and read.whispered
    assert (await party.ada.tap(seen.public, "Bo: see the result")).refused


async def test_a_deputy_cannot_keep_a_test_from_its_player(party):
    await party.ada("combatant edit", name="Ada", deputy=party.bo)
    await party.bo("sanity", source="0/2", character="Ada", secret=True, faces=[6, 6])
    assert "Sanity 5/7" in (await party.ada("sheet")).text
    assert "Sanity ?" in (await party.bo("sheet", character="Ada")).text


async def test_odds_call_luck_luck_when_sanity_is_hidden(party):
    await go_mad(party, 21)
    assert "\nLuck: " in (await party.ada("odds", character="Bo")).text
