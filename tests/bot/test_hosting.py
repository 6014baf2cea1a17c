"""Servers and channels that are not set up as the invite would have them, and erasure."""

import time
import zlib
from datetime import datetime
from types import SimpleNamespace

import pytest
from simcord.backend.models import Overwrite

from bot.lateness import Lateness
from engine.state import document
from engine.state.forgetting import without_user
from tests.support.game import Game
from tests.support.simulator import words

DAY = 24 * 3600


@pytest.fixture
async def barred(party):
    """A private channel that the bot has not been added to."""
    overwrite = Overwrite(target_id=party.env.backend.bot_user.id, type=1, allow=0, deny=1 << 10)
    party.env.backend.set_overwrite(party.channel.id, overwrite)
    await party.env.settle()
    return party


async def test_results_reach_a_private_channel_and_the_cause_is_named(barred):
    assert "View Channel" in (await barred.gm("status", pin=True)).text
    await barred.gm("auction start", challenger="Ada", defender="Bo")
    await barred.ada("bid", amount=1)
    assert "Bo gets their way" in (await barred.bo("bid", amount=2)).announced
    assert barred.seen_by(barred.bo).count("I need View Channel") == 1


async def test_play_keeps_a_game_in_a_server_without_the_bot_user(party):
    party.env.backend.emit("GUILD_DELETE", {"id": str(party.guild.id)})
    await party.env.settle()
    await party.ada("status")
    await party.env.advance_time(60 * DAY)
    assert party.table().combatants
    await party.env.advance_time(340 * DAY)
    assert not party.sql("SELECT * FROM channels")


async def test_unlinking_takes_the_other_tables_board_down(party):
    cellar = party.guild.create_text_channel("cellar")
    await party.gm("table link", at=cellar, channel=party.channel)
    await party.gm("status", at=cellar, pin=True)
    await party.gm("table unlink", at=cellar)
    assert "kept up to date" not in party.seen_by(party.ada, cellar)


async def test_forget_me_reaches_typed_mentions_a_table_set_aside_and_the_wal(party):
    ada, cellar = party.ada, party.guild.create_text_channel("cellar")
    await ada("join", at=cellar)
    await party.gm("table link", at=cellar, channel=party.channel)
    await party.bo("orders", text=f"Follow <@{ada.id}>")
    await party.bo("combatant edit", name="Bo", deputy=ada)
    await ada("table forget-me", at=cellar)
    assert party["Bo"].orders == "Follow someone" and party["Bo"].deputy is None
    states = b"".join(
        zlib.decompress(state) for (state,) in party.sql("SELECT state FROM snapshots")
    )
    files = b"".join(file.read_bytes() for file in party.file.parent.glob("game.db*"))
    assert str(ada.id).encode() not in states + files
    assert not (await party.gm("undo")).refused


async def test_a_deferred_reply_is_edited_and_not_followed_up(party):
    seen = await party.gm("table import", file=("table.json", b"{}"))
    assert "not a Tokenbag export" in words(seen.private)
    assert party.env.http_requests[-1].path.endswith("/messages/@original")


def test_a_clock_that_jumps_does_not_make_everything_late_for_ever(monkeypatch):
    lateness = Lateness()

    def arriving(at, sent):
        monkeypatch.setattr(time, "monotonic", lambda: at)
        return round(lateness.of(SimpleNamespace(created_at=datetime.fromtimestamp(10**9 + sent))))

    assert [arriving(*pair) for pair in ((1, 1), (9, 3), (9, 9), (40, 10), (51, 21))] == [
        0,
        6,
        0,
        30,
        0,
    ]


async def test_names_stay_distinct_when_someone_they_mention_is_forgotten(party):
    ada = party.ada
    await party.gm("combatant edit", name="Ada", rename=f"<@{ada.id}>")
    await party.gm("combatant edit", name="Bo", rename="Someone")
    await party.gm("combatant add", name=f"<@!{ada.id}>", kind="henchman")
    await party.gm("damage", target="Someone", amount="1")
    await ada("table forget-me")
    for _ in range(2):
        table = party.table()
        assert [who.name for who in table.combatants] == ["someone 2", "Someone", "someone 3"]
        assert len(document.read_export(document.export(table)).combatants) == 3
        await party.gm("undo")


def test_a_forgotten_name_betrays_nobody_hidden():
    game, user = Game(), 10**17
    game.add("Someone", hidden=True)
    game.add(f"<@{user}>")
    table = document.load(without_user(document.dump(game.table), user))
    assert [(who.name, who.hidden) for who in table.combatants] == [
        ("Someone 2", True),
        ("someone", False),
    ]
