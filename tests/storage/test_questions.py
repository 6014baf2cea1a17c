import asyncio

from bot.storage import backup, questions, retention
from bot.storage.database import Database
from bot.storage.records import Change, Entry, History
from bot.storage.restore import restore
from bot.storage.schema import channels
from tests.support.changes import HERE, tick

ADA, BO, KEY = 1456074443980800038, 1456074443980800039, 1456074464952320001


def keep(store, key=KEY, actor=ADA, request="{}", now=0, channel=HERE.channel):
    return questions.keep(store.database, channel, actor, key, request, now)


def take(store, key=KEY, actor=ADA, now=0, channel=HERE.channel):
    return questions.take(store.database, channel, actor, key, now)


async def test_of_two_processes_only_one_takes_a_question(store, url):
    other = Database(url)
    for key in range(20):
        await keep(store, key)
        both = take(store, key), questions.take(other, HERE.channel, ADA, key, 0)
        assert set(await asyncio.gather(*both)) == {"{}", None}
    await other.close()


async def test_a_question_belongs_to_the_table_that_was_played_where_it_was_asked(store):
    thread = HERE.channel + 1
    async with store.database.writing() as connection:
        row = {"id": thread, "guild_id": HERE.guild, "linked_to": HERE.channel}
        await connection.execute(channels.insert(), row)
    await keep(store, channel=thread)
    async with store.database.writing() as connection:
        await connection.execute(channels.update().values(linked_to=None))
    assert await take(store, channel=thread) is None
    assert await take(store) == "{}"


async def test_one_persons_flood_drops_only_their_own_oldest(store):
    await keep(store, 0, BO)
    for key in range(1, questions.MOST_OPEN + 2):
        await keep(store, key)
    assert [await take(store, 0, BO), await take(store, 1), await take(store, 2)] == [
        "{}",
        None,
        "{}",
    ]


async def test_housekeeping_erases_only_lapsed_questions(store):
    await keep(store, 1, now=0)
    await keep(store, 2, now=1)
    await retention.erase_expired(store.database, questions.OPEN_SECONDS)
    assert [await take(store, 1), await take(store, 2)] == [None, "{}"]


async def test_forgetting_someone_reaches_one_tables_questions(store):
    await store.change(tick())
    await keep(store, 1)
    await keep(store, 2, BO, f'"<@{ADA}>"')
    await keep(store, 3, BO)
    await keep(store, 4, channel=HERE.channel + 1)
    await store.change(Change(HERE, KEY, ADA, lambda at: (Entry(), None), History.FORGET))
    assert [await take(store, 1), await take(store, 2, BO)] == [None, None]
    assert await take(store, 3, BO) == await take(store, 4, channel=HERE.channel + 1) == "{}"


async def test_a_restore_brings_back_the_questions_of_its_time(store, url, tmp_path):
    await store.change(tick())
    await keep(store, 1)
    await backup.create(url, file := tmp_path / "one.bak")
    await keep(store, 2)
    await restore(url, file, tmp_path, replace=True)
    assert [await take(store, 1), await take(store, 2)] == ["{}", None]
