"""Buttons that confirm a grave move, which must need nothing in memory."""

import pytest

from bot.storage import questions
from engine.rules import tables
from engine.rules.downtime import NIGHT
from tests.support.simulator import controls

CLOSED = "answered, or has lapsed"


def button_id(seen):
    return controls(seen.message)[0]["custom_id"]


def waiting(room):
    return room.sql("SELECT count(*) FROM questions")[0][0]


def nights(room):
    return room.table().clock / NIGHT


@pytest.fixture
async def dying(party):
    """With Ada dying, a rest asks first."""
    await party.gm("damage", target="Ada", amount="20")
    return party


async def test_a_typed_command_is_confirmed_once_after_a_restart(dying):
    asked = await dying.gm("rest", place="rough", who="Bo")
    assert asked.buttons == ["Rest anyway"] and nights(dying) == 0
    await dying.restart()
    assert "A rough night" in (await dying.gm.tap(asked, "Rest anyway")).announced
    assert dying.table().night.sleepers == [dying["Bo"].id]
    await dying.restart()
    assert CLOSED in (await dying.gm.tap(asked, "Rest anyway")).text
    assert (nights(dying), waiting(dying)) == (1, 0)
    await dying.gm("undo")
    assert CLOSED in (await dying.gm.tap(asked, "Rest anyway")).text
    assert nights(dying) == 0


async def test_a_choice_from_a_menu_is_confirmed_once_after_a_restart(party):
    await party.ada("inventory add", items="provisions x6")
    menu = await party.ada.tap(await party.ada("sheet"), "Use")
    asked = await party.ada.choose(menu, "")
    await party.restart()
    assert "Ada uses" in (await party.ada.tap(asked, "Eat anyway")).announced
    assert CLOSED in (await party.ada.tap(asked, "Eat anyway")).text
    assert [item.count for item in party["Ada"].items] == [5]


async def test_a_button_is_confirmed_after_a_restart(party):
    await party.gm.press("tb:rest:1")
    asked = await party.gm.press("tb:rest:1")
    await party.restart()
    await party.gm.tap(asked, "Rest again")
    assert nights(party) == 2


async def test_a_user_given_as_an_option_is_kept_by_id_alone(party, monkeypatch):
    def set_gm(table, ctx, *args, real=tables.set_gm):
        ctx.ask_first("Appoint", "Really?")
        real(table, ctx, *args)

    monkeypatch.setattr(tables, "set_gm", set_gm)
    asked = await party.gm("table gm", user=party.bo)
    assert "Bo" not in party.sql("SELECT request FROM questions")[0][0]
    await party.restart()
    await party.gm.tap(asked, "Appoint")
    assert party.table().gms == [party.gm.id, party.bo.id]


async def test_only_whoever_was_asked_can_confirm(dying):
    await dying.gm("table gm", user=dying.bo)
    asked = await dying.gm("rest", place="safe")
    assert CLOSED in (await dying.bo.press(button_id(asked))).text
    assert nights(dying) == 0
    await dying.gm.press(button_id(asked))
    assert nights(dying) == 1


async def test_permission_is_checked_again(dying):
    asked = await dying.gm("rest", place="safe")
    await dying.gm("table gm", user=dying.bo)
    await dying.bo("table gm", user=dying.gm, remove=True)
    assert "call a rest" in (await dying.gm.tap(asked, "Rest anyway")).text
    assert nights(dying) == 0


async def test_a_question_lapses(dying):
    asked = await dying.gm("rest", place="safe")
    dying.env.backend.advance_clock(questions.OPEN_SECONDS)
    assert CLOSED in (await dying.gm.press(button_id(asked))).text
    assert nights(dying) == 0


@pytest.mark.parametrize("key", [0, 1456074464952320001, 10**30])
async def test_a_button_whose_question_was_never_stored_says_so(party, key):
    answer = await party.ada.press(f"tb:confirm:{key}")
    assert answer.refused and CLOSED in answer.text


async def test_forgetting_someone_erases_questions_by_them_and_about_them(dying):
    await dying.gm("table gm", user=dying.bo)
    await dying.bo("rest", place="safe")
    await dying.gm("rest", place="safe", who=f"<@{dying.bo.id}>")
    unrelated = await dying.gm("rest", place="safe")
    assert waiting(dying) == 3
    await dying.bo("table forget-me")
    assert waiting(dying) == 1
    await dying.gm.tap(unrelated, "Rest anyway")
    assert nights(dying) == 1
