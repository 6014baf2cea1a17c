"""Imports and pastes: their queue, their reply, and a second try."""

import asyncio
import contextlib
import time
from functools import partial
from unittest import mock

import pytest

from bot.importing.queue import SHORT_BYTES, Imports, Stopped
from engine import limits
from engine.errors import RuleError
from engine.importing import files
from tests.support.packs import EXAMPLE, bestiary

PACK = "pack.yaml", EXAMPLE.encode()
LONG = SHORT_BYTES + 1
DEFERRED = 5


async def test_a_large_file_is_read_in_another_process(room):
    await room.gm("library import", file=PACK)
    iron = "- {name: Clerk, skill: 5, stamina: 6, damage: Franking Iron}\n"
    with mock.patch.object(files, "read", side_effect=AssertionError):
        seen = await room.gm("library import", file=("a.yaml", (bestiary(100) + iron).encode()))
        refused = await room.gm("library import", file=("a.json", b'["{b}"' + b" " * LONG))
    assert "Kept: 101 entries" in seen.text and refused.refused and "cut short" in refused.text
    assert "Franking Iron" in (await room.gm("library show", name="Clerk")).text


async def test_one_import_for_each_person(room):
    with room.env.bot.play.imports.place_for(room.gm.id):
        again = await room.gm("library import", file=PACK)
        assert again.refused and "still running" in again.text
        assert (await room.ada("library import", file=PACK)).whispered
    assert (await room.gm("library import", file=PACK)).whispered


async def test_a_full_queue_says_so(room):
    with contextlib.ExitStack() as places:
        for person in range(limits.IMPORTS):
            places.enter_context(room.env.bot.play.imports.place_for(person))
        seen = await room.gm("library import", file=PACK)
    assert seen.refused and "Too many imports" in seen.text


async def test_closing_ends_a_read_and_those_behind_it_but_a_short_one_never_waited():
    imports, told = Imports(), mock.AsyncMock()

    async def read(job, size):
        async with imports.turn(size, told):
            return await imports.read(job, size)

    reads = [asyncio.create_task(read(partial(time.sleep, 600), LONG)) for _ in range(2)]
    await asyncio.sleep(0)
    assert await read(partial(abs, -1), 1) == 1 and told.await_count == 1
    imports.close()
    assert [*map(type, await asyncio.gather(*reads, return_exceptions=True))] == [Stopped] * 2


async def test_a_read_that_hangs_is_ended_and_the_next_goes_on():
    imports = Imports()
    imports.seconds = 0.1
    with pytest.raises(RuleError, match="too long"):
        await imports.read(partial(time.sleep, 600), LONG)
    imports.seconds = 60
    assert await imports.read(partial(abs, -1), LONG) == 1


async def test_a_file_is_read_once_though_the_library_changes(room):
    shelves = room.env.bot.store.libraries
    with (
        mock.patch.object(files, "read", wraps=files.read) as read,
        mock.patch.object(shelves, "write", wraps=shelves.write) as write,
    ):
        write.side_effect = [False, mock.DEFAULT]
        await room.gm("library import", file=PACK)
    assert (read.call_count, write.call_count) == (1, 2) and room.sql("SELECT * FROM libraries")


async def test_whatever_loads_a_library_is_deferred(room):
    form, before = await room.gm("library paste"), len(room.env.http_requests)
    await room.gm.submit(form, "Imp\nSkill 4 Stamina 3")
    await room.gm("library import", file=PACK)
    for command in ("list", "export"):
        await room.gm(f"library {command}")
    for command in ("show", "remove"):
        await room.gm(f"library {command}", name="Imp")
    answers = [each for each in room.env.http_requests[before:] if "/callback" in each.path]
    assert [each.json["type"] for each in answers] == [DEFERRED] * 6


async def test_the_reply_shows_the_first_monster_and_then_the_counts(room):
    odd = EXAMPLE.replace("armour: 1", "armour: 12") + "vehicles: []"
    seen = await room.gm("library import", file=("pack.yaml", odd.encode()))
    parts = "Dead Letter, as I", "Skill 6 · Stamina 5", "2 monsters", "vehicles", "lowered to 8"
    places = [seen.text.index(part) for part in parts]
    assert places == sorted(places) and not seen.message.attachments


async def test_a_long_report_is_whole_in_a_file(room):
    monsters = "".join(
        f"- {{name: Imp {n}, skill: 5, stamina: 6, quirk {n}: x}}\n- {{name: Orc {n}, skill: x}}\n"
        for n in range(40)
    )
    seen = await room.gm("library import", file=("pack.yaml", f"creatures:\n{monsters}".encode()))
    report = (await seen.message.attachments[0].read()).decode()
    assert seen.text.count("34 more, in the file") == 2 and len(seen.text.splitlines()) < 30
    for n in range(40):
        assert f"Orc {n}: `skill`" in report
        assert f"Imp {n} (monster)\n    - unknown key `quirk_{n}`" in report


SLIP = "Imp **of** @everyone\nSkill 4"


@pytest.fixture
async def refused(room):
    seen = await room.gm.submit(await room.gm("library paste"), SLIP)
    assert seen.refused and "Stamina" in seen.text
    return seen


async def test_a_refused_paste_reopens_with_its_text_even_after_a_restart(room, refused):
    await room.restart()
    await room.gm.tap(refused, "Edit the paste")  # and the form is dismissed
    form = await room.gm.tap(refused, "Edit the paste")
    assert form.result.modal["components"][0]["component"]["value"] == SLIP
    kept = await room.gm.submit(form, SLIP + " Stamina 3")
    assert "Stamina 3" in kept.text and "Edit the paste" not in kept.buttons


async def test_a_refused_paste_lapses_after_a_day(room, refused):
    room.sql("UPDATE questions SET expires_at = expires_at - 86400")
    assert "has lapsed" in (await room.gm.tap(refused, "Edit the paste")).text


async def test_forget_me_erases_a_refused_paste(room, refused):
    assert room.sql("SELECT * FROM questions")
    await room.gm("table forget-me")
    assert not room.sql("SELECT * FROM questions")


async def test_a_paste_that_finds_no_place_is_not_lost(room):
    with room.env.bot.play.imports.place_for(room.gm.id):
        seen = await room.gm.submit(await room.gm("library paste"), SLIP)
    assert "still running" in seen.text and seen.buttons == ["Edit the paste"]
