"""Where a run of turns stops for Luck, and what lets it go on."""

import random

import pytest

from engine.context import NOBODY
from engine.events.post import Lapsed
from engine.events.turns import Now
from engine.rules import bestiary, luck, playing, post
from tests.support.game import ADA, BO, ENEMIES, Game, token_number
from tests.support.simulator import words
from tests.support.tapping import first_button, latest

WIN, LOSE, TIE = [5, 5, 2, 2], [2, 2, 5, 5], [3, 4, 3, 4]
SEIZE = "Luck: win the tie (Ada)"


@pytest.fixture
async def held(party):
    """An Orc has tied with Ada, and play waits for her."""
    await party.gm("combatant add", name="Orc", count=2, stamina=9, skill=5)
    await party.gm("encounter start")
    card = await party.gm.draw(ENEMIES)
    party.card = await party.gm.tap(card, "Play it", faces=[1, *TIE])
    assert party.card.buttons[0] == SEIZE and party.pinged() == [party.ada.id]
    return party


@pytest.mark.parametrize(
    ("who", "command", "options"),
    [
        ("bo", "inventory add", {"items": "rope"}),
        ("bo", "orders", {"tactic": "weakest"}),
        ("gm", "combatant add", {"name": "Lurker", "hidden": True}),
    ],
)
async def test_another_change_leaves_the_offer(held, who, command, options):
    await getattr(held, who)(command, **options)
    seen = await held.ada.tap(held.card, SEIZE, faces=[1, 2, 1, held.token("Bo")])
    assert "Passes" in seen.text and "Bo's turn" in seen.text


@pytest.mark.parametrize("change", [{"dead": True}, {"away": True}])
async def test_play_goes_on_when_the_offer_is_moot(held, change):
    await held.gm("combatant edit", name="Orc 1", **change)
    assert not (held.table().openings or held.table().fight.holds)
    assert "turn" in words(latest(held)) and SEIZE not in str(latest(held).components)


async def test_play_stops_though_others_share_the_turn(party):
    await party.gm("combatant add", name="Orc", stamina=30, skill=5)
    await party.gm("encounter start", method="divining")
    card = await party.gm("draw", faces=[5, 5, 2])
    seen = await party.ada.tap(card, card.buttons[0], faces=TIE)
    assert seen.buttons == [SEIZE, "Keep Luck"]
    assert (await party.ada.tap(seen, "Keep Luck")).buttons[0] == "Attack Orc"
    assert party.pinged() == [party.bo.id]


@pytest.fixture
async def dying(party):
    """The last of the party has taken a mortal blow, and may test Luck."""
    await party.gm("table settings", luck_versus_death="on")
    await party.gm("combatant edit", name="Bo", away=True)
    await party.gm("combatant edit", name="Ada", stamina=1)
    await party.gm("combatant add", name="Orc", stamina=9, skill=5)
    await party.gm("encounter start")
    party.card = await party.gm.tap(await party.gm.draw(ENEMIES), "Play it", faces=[*WIN, 6])
    return party


async def test_a_test_that_kills_comes_before_the_defeat(dying):
    assert dying.card.buttons[:2] == ["Test Luck", "Decline"] and dying.pinged() == [dying.ada.id]
    assert dying.card.text.count("death's door") == 1
    assert "Test Luck" in (await dying.ada.tap(dying.card, "GM: play on")).text
    await dying.ada.tap(dying.card, "Decline")
    assert first_button(latest(dying))["label"] == "End encounter"


@pytest.fixture
def breathed_on():
    """By post, a Dragon has caught both characters, who may each test Luck."""
    game = Game.party(deadline=3600)
    game.gm(bestiary.summon, "Dragon", dice=[1])
    game.start()
    game.draw(ENEMIES)
    game.gm(playing.play_it, rng=random.Random(1))
    assert len(game.table.fight.holds) == 2
    return game


def test_play_waits_for_the_last_of_several_answers(breathed_on):
    game, turn = breathed_on, breathed_on.table.turn.id
    first, second = game.table.luck_tests
    game.do(ADA, luck.answer, first.id, False, dice=[1, 1, 1])
    assert game.table.fight.holds == [second.id] and game.table.turn.id == turn
    game.refuses("someone else's answer", ADA, playing.play_on)
    game.do(BO, luck.answer, second.id, False, dice=[1, 1, 1, token_number(game.table, "Ada")])
    assert game.up == ["Ada"]


def test_a_deadline_declines_each_test_and_says_so_once(breathed_on):
    game = breathed_on
    game.now = game.table.next_timer
    told = game.do(NOBODY, post.tick, rng=random.Random(1))
    assert [each.kind for each in told.of(Lapsed)] == ["luck", "luck"]
    assert told.of(Now) and game.table.post.misses == 1


async def test_a_deadline_keeps_their_luck_and_plays_on(held):
    await held.gm("table settings", deadline="1 hour")
    await held.env.advance_time(3601)
    assert "Time is up for Ada, so they keep their Luck" in words(latest(held))
    assert held["Ada"].luck.now == 8 and not held.table().fight.holds


async def test_a_deadline_never_answers_a_test_that_kills(dying):
    await dying.gm("table settings", deadline="1 hour")
    await dying.env.advance_time(3601)
    assert [test.reason for test in dying.table().luck_tests] == ["death"]
    assert not dying.table().fight.holds
