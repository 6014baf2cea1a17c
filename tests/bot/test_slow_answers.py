"""Whatever is slow is deferred, and then still answered in full."""

import threading

import pytest

from bot import deferring
from bot.play import Play
from bot.storage import working
from engine.views import status, suggestions
from tests.support.simulator import words

DEFERRED = 5


def slow_down(monkeypatch):
    """SimCord fires no timer while the bot is at work, so `tests/process` covers the alarm."""
    guarded = Play._guarded

    async def after_the_alarm(play, interaction, step):
        await deferring.defer(interaction)
        await guarded(play, interaction, step)

    monkeypatch.setattr(Play, "_guarded", after_the_alarm)


def first_answer(room):
    callbacks = (each for each in room.env.http_requests if each.path.endswith("/callback"))
    return [*callbacks][-1].json["type"]


@pytest.mark.parametrize(
    ("command", "options", "private", "public"),
    [
        ("table forget-me", {}, "Your user id is gone", ""),
        ("table reset", {}, "Clear this table?", ""),
        ("log", {}, "Recap", ""),
        ("undo", {}, "Done", "undone"),
        ("note", {"text": "The mill burns"}, "Done", "The mill burns"),
        ("damage", {"target": "Ada", "amount": "1"}, "Done", "19/20"),
        ("damage", {"target": "Nobody", "amount": "1"}, "Nobody", ""),
    ],
)
async def test_a_slow_command(party, monkeypatch, command, options, private, public):
    slow_down(monkeypatch)
    seen = await party.gm(command, **options)
    assert first_answer(party) == DEFERRED and private in words(seen.private)
    assert public in seen.announced and bool(public) == bool(seen.public)


async def test_a_slow_link(party, monkeypatch):
    cellar = party.guild.create_text_channel("cellar")
    slow_down(monkeypatch)
    seen = await party.gm("table link", at=cellar, channel=party.channel)
    assert first_answer(party) == DEFERRED and "we play here" in seen.announced


async def test_a_slow_tap_that_moves_and_one_that_redraws(party, monkeypatch):
    asked, sheet = await party.gm("table reset"), await party.ada("sheet")
    slow_down(monkeypatch)
    assert "Stamina" in words((await party.ada.tap(sheet, "Refresh")).private)
    assert first_answer(party) == DEFERRED
    assert "cleared" in (await party.gm.tap(asked, "Reset the table")).announced
    assert first_answer(party) == DEFERRED and not party.table().combatants


async def test_a_form_that_is_too_late_to_open_says_so(party, monkeypatch):
    refused = await party.gm.submit(await party.gm("library paste"), "nonsense")
    slow_down(monkeypatch)
    assert "try again" in words((await party.gm.tap(refused, "Edit the paste")).private)


@pytest.mark.parametrize("command", ["table export", "library export"])
async def test_an_export_is_always_deferred(party, command):
    await party.gm("library save", name="Ada")
    seen = await party.gm(command)
    assert first_answer(party) == DEFERRED and seen.private.attachments


async def test_a_heavy_tables_board_and_suggestions_are_made_off_the_event_loop(party, monkeypatch):
    threads = {}

    def noting(module, name):
        real = getattr(module, name)

        def noted(*arguments):
            threads.setdefault(name, set()).add(threading.current_thread())
            return real(*arguments)

        monkeypatch.setattr(module, name, noted)

    noting(status, "status")
    noting(suggestions, "Typing")
    monkeypatch.setattr(working, "is_heavy", bool)
    await party.gm("status", pin=True)
    await party.gm("damage", target="Ada", amount="3")
    assert "Ada" in await party.gm.suggestions("damage", "target")
    assert party.seen_by(party.bo).count("17/20") == 2  # the blow's card, and the board
    assert len(threads) == 2 and all(threading.main_thread() not in t for t in threads.values())
