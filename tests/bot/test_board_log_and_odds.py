import io

import discord
import pytest
from PIL import Image

from bot.app import PERMISSIONS
from tests.support.game import END
from tests.support.simulator import grant, words


def edits(room):
    return sum(request.method == "PATCH" for request in room.env.http_requests)


async def test_the_board_follows_every_change_across_a_restart(party):
    await party.gm("combatant add", name="Orc")
    await party.gm("encounter start")
    assert (await party.ada("status", pin=True)).refused
    board = (await party.gm("status", pin=True)).message
    assert [message.id for message in party.channel.pinned_messages()] == [board.id]
    await party.gm("damage", target="Ada", amount="3")
    assert "Ada: Stamina 17/20" in words(board)
    await party.restart()
    await party.ada.tap(board, "Draw", faces=[party.token("Bo")])
    assert "Bo's turn" in words(board)
    await party.gm("encounter end")
    assert "No encounter" in words(board) and "Orc" not in words(board)
    await party.gm("undo")
    assert "Orc" in words(board)


async def test_there_is_one_board_and_it_is_not_edited_for_nothing(party):
    await party.gm("status", pin=True)
    second = (await party.gm("status", pin=True)).message
    assert [message.id for message in party.channel.pinned_messages()] == [second.id]
    before = edits(party)
    await party.ada("roll", dice="d6")
    await party.gm("status", pin=False)
    await party.gm("damage", target="Ada", amount="1")
    assert (edits(party), party.channel.pinned_messages()) == (before, [])


async def test_a_deleted_board_is_forgotten(party):
    board = (await party.gm("status", pin=True)).message
    party.env.backend.delete_message(party.channel.id, board.id)
    assert (await party.gm("damage", target="Ada", amount="1")).public
    before = edits(party)
    await party.gm("damage", target="Ada", amount="1")
    assert edits(party) == before


async def test_without_pin_messages_the_board_still_works(party):
    grant(party.env.backend, party.guild.id, PERMISSIONS & ~discord.Permissions(pin_messages=True))
    board = await party.gm("status", pin=True)
    assert "Pin Messages" in words(board.private)
    await party.gm("damage", target="Ada", amount="3")
    assert "17/20" in words(board.message)


async def test_a_board_in_an_archived_thread_catches_up_later(party):
    thread = party.thread()
    await party.gm("table link", at=thread, channel=party.channel)
    board = (await party.gm("status", at=thread, pin=True)).message
    state = party.env.backend.get_channel(thread.id).thread_metadata
    state.archived = True
    assert (await party.gm("damage", target="Ada", amount="3")).public
    assert "17/20" not in words(board)
    state.archived = False
    await party.gm("damage", target="Ada", amount="1")
    assert "16/20" in words(board)


async def test_the_log_starts_at_your_last_action_and_pages_both_ways(party):
    await party.gm("encounter start")
    await party.ada("roll", dice="1 my last word")
    for number in range(1, 21):
        await party.gm("roll", dice=f"1 event-{number}.")
        await party.gm.draw(END)
    page = await party.ada("log")
    assert page.whispered and page.text.splitlines()[1:3] == [
        "Round 1",
        "Ada: 🎲 1: 1 = 1 · my last word",
    ]
    text = page.text
    page = await party.ada.tap(page, "Later")
    text += page.text
    assert "up to date" in page.text and "Round 20" in page.text
    assert [text.count(f"event-{number}.") for number in range(1, 21)] == [1] * 20
    for _ in range(2):
        page = await party.ada.tap(page, "Earlier")
    assert "Ada joins" in page.text and page.buttons == ["Later"]


async def test_odds(party):
    await party.gm("encounter start")
    for token in ("Ada", END, END, END, "Ada"):
        await party.gm.draw(token)
    seen = await party.ada("odds", source="Ghost")
    for expected in (
        "`0` 33.3% (1/3)",
        "Acting again before End of Round: 50% (1/2)",
        "1 turn taken against 3.0 expected in 3 finished rounds, and 1 so far",
        "Sanity: 58.3% (7/12)",
        "Luck: 72.2% (13/18)",
        "`4` 13.9% (5/36)",
    ):
        assert expected in seen.text
    (request,) = [r for r in party.env.http_requests if "odds.png" in str(r.json)]
    assert "Sanity lost: 1 58.3%" in request.json["data"]["attachments"][0]["description"]
    (data,) = party.env.backend.cdn._blobs.values()
    assert Image.open(io.BytesIO(data)).size == (600, 280)


@pytest.mark.parametrize(
    ("source", "expected"), [("33d6/33d6", "on average"), ("100d1000", "200 pips")]
)
async def test_odds_of_large_drains(party, source, expected):
    assert expected in (await party.ada("odds", source=source)).text
