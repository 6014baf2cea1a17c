"""Secret Sanity tests: what shows, and what the GM is told."""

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
