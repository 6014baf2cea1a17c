import asyncio
import itertools

import pytest
from sqlalchemy import select

from bot.storage import backup, notes, retention, schema
from bot.storage.database import Database
from bot.storage.records import UNDO_DEPTH, AlreadyApplied, History, decompress
from bot.storage.restore import restore
from bot.storage.store import read as read_table
from engine.state import document
from engine.state.notes import Note
from engine.views.journal import Reader, search_words
from tests.support.changes import BIG, HERE, USER, change, tick

OTHER = USER + 1
GM = Reader(USER + 2, True, {})
_keys = itertools.count(BIG + 10**6)


@pytest.fixture(autouse=True)
async def a_table(store):
    await store.change(tick())


def note(text, author=USER, **more):
    return Note(text=text, author=author, written_at=1_800_000_000, **more).indexed()


async def keep(store, *written, key=None):
    for each in written:
        async with store.database.writing() as connection:
            await notes.add(connection, HERE.channel, key or next(_keys), lambda _, n=each: n)


async def read(store, reader=GM, **which):
    return (await notes.find(store.database, HERE.channel, reader, **which)).notes[::-1]


async def texts(store, reader=GM, **which):
    return [each.text for each in await read(store, reader, **which)]


def replacing(*new):
    return change(lambda at: setattr(at, "new_notes", new))


def undo():
    return change(lambda at: None, history=History.POP)


async def test_a_second_delivery_keeps_no_second_note(store):
    await keep(store, note("Once"), key=BIG)
    with pytest.raises(AlreadyApplied):
        await keep(store, note("Once"), key=BIG)
    assert await texts(store) == ["Once"]


async def test_processes_that_write_together_each_count_the_others_notes(store, url):
    async def count_and_keep(database):
        async with database.writing() as connection:
            at = await read_table(connection, HERE.channel, locked=True)
            await notes.add(connection, at.table_id, next(_keys), lambda kept: note(str(kept)))

    other = Database(url)
    await asyncio.gather(*map(count_and_keep, [store.database, other] * 5))
    await other.close()
    assert sorted(await texts(store)) == list("0123456789")


async def test_both_databases_search_alike(store):
    await keep(store, note("ZOË has 50% of a_b/c"), note("Zoe has 500 of axb", secret=True))
    for typed, count in (("zoe", 2), ("50%", 1), ("a_b", 1), ("b/c", 1), ("\\", 0), ("%50", 0)):
        assert len(await read(store, words=search_words(typed))) == count, typed
    assert await texts(store, Reader(OTHER, False, {})) == ["ZOË has 50% of a_b/c"]
    assert len(await read(store, Reader(USER, False, {}))) == 2


async def test_notes_survive_a_backup_and_a_restore(store, url, tmp_path):
    await keep(store, note("Replaced"))
    await store.change(replacing(note("🐉 Hush", secret=True, who=3, about="Orc"), note("Aloud")))
    before = await read(store)
    await backup.create(url, file := tmp_path / "one.bak")
    await keep(store, note("Too late"))
    await restore(url, file, tmp_path, replace=True)
    assert await read(store) == before and len(before) == 2
    await store.change(undo())
    assert await texts(store) == ["Replaced"]


async def test_notes_survive_an_export_and_an_import(store):
    await keep(store, note("🐉 Hush", secret=True, about="Orc"), note("Aloud", OTHER))
    before = await read(store)
    export = document.export((await store.read(HERE.channel)).table, before)
    await store.change(replacing())
    await store.change(replacing(*document.read_with_notes(export)[1]))
    assert [n.model_dump() for n in await read(store)] == [n.model_dump() for n in before]
    assert await texts(store, words=["orc"]) == ["🐉 Hush"]


async def test_each_undo_brings_back_the_notes_of_its_own_change(store):
    await keep(store, note("First"))
    changes = replacing(note("Second")), tick(), replacing(), replacing(note("Third"))
    await asyncio.gather(*map(store.change, changes))
    for expected in (["Third"], [], ["Second"], ["Second"], ["First"]):
        assert await texts(store) == expected
        await store.change(undo())


async def shelved(store):
    async with store.database.reading() as connection:
        packed = await connection.scalars(select(schema.snapshots.c.notes))
    return "".join(decompress(each) for each in packed if each)


async def test_replaced_notes_leave_with_their_snapshot(store):
    await keep(store, note("Old"))
    await store.change(replacing())
    await asyncio.gather(*(store.change(tick()) for _ in range(UNDO_DEPTH - 1)))
    assert "Old" in await shelved(store)
    await store.change(tick())
    assert await shelved(store) == ""


async def test_forgetting_reaches_replaced_notes_too(store):
    await keep(store, note("Mine"), note(f"Ask <@{USER}>", OTHER, about=f"<@{USER}>"))
    await store.change(replacing(*await read(store)))
    await store.change(change(lambda at: None, history=History.FORGET))
    for _ in range(2):
        assert await texts(store) == ["Ask someone"]
        assert f"{USER}>" not in str(await read(store)) + await shelved(store)
        await store.change(undo())


async def test_notes_are_erased_with_their_channel(store):
    await keep(store, note("Doomed"))
    await retention.channel_deleted(store.database, HERE.channel, 1)
    await retention.erase_expired(store.database, retention.KEPT_SECONDS)
    assert await texts(store) == ["Doomed"]
    await retention.erase_expired(store.database, retention.KEPT_SECONDS + 1)
    assert await texts(store) == []
