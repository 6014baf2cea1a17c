import pytest

DAY = 24 * 3600


def stored(room):
    return {
        name: len(room.sql(f"SELECT * FROM {name}"))
        for name in ("channels", "journal", "snapshots", "notes")
    }


async def days_pass(room, days):
    await room.env.settle()
    await room.env.advance_time(days * DAY)


@pytest.mark.parametrize("bot_is", ["running", "stopped"])
@pytest.mark.parametrize("gone", ["channel", "server"])
async def test_tables_are_kept_30_days_then_erased(party, gone, bot_is):
    await party.ada("join", at=party.thread())
    await party.ada("note", text="The miller lied")
    backend, before = party.env.backend, stored(party)
    listeners = backend.subscribers
    backend.subscribers = listeners if bot_is == "running" else []
    if gone == "channel":
        backend.delete_channel(party.channel.id)
    else:
        backend.remove_guild(party.guild.id)
    backend.subscribers = listeners
    await party.restart()
    await days_pass(party, 29)
    assert stored(party) == before
    await days_pass(party, 2)
    assert set(stored(party).values()) == {0}


async def test_an_outage_erases_nothing(party):
    before = stored(party)
    party.env.backend.emit("GUILD_DELETE", {"id": str(party.guild.id), "unavailable": True})
    for _ in range(2):
        await days_pass(party, 31)
    assert stored(party) == before


async def test_inviting_the_bot_back_in_time_keeps_the_game(party):
    before = stored(party)
    party.env.backend.emit("GUILD_DELETE", {"id": str(party.guild.id)})
    await days_pass(party, 20)
    assert party.sql("SELECT count(left_at) FROM channels") == [(1,)]
    await party.restart()
    await days_pass(party, 20)
    assert stored(party) == before


async def test_a_table_outlives_its_channel_while_another_is_linked_to_it(party):
    cellar = party.guild.create_text_channel("cellar")
    await party.gm("table link", at=cellar, channel=party.channel)
    party.env.backend.delete_channel(party.channel.id)
    await days_pass(party, 31)
    assert "Stamina 20/20" in (await party.ada("sheet", at=cellar)).text
    party.env.backend.delete_channel(cellar.id)
    await days_pass(party, 31)
    assert set(stored(party).values()) == {0}


async def test_playing_in_a_thread_shows_that_it_is_not_deleted(party):
    await party.ada("join", at=(thread := party.thread()))
    party.sql("UPDATE channels SET deleted_at = 1 WHERE id = ?", thread.id)
    await party.ada("luck", at=thread)
    await days_pass(party, 1)
    assert party.table(thread).combatants
