"""The clocks of play by post, through the engine alone."""

import random

import pytest

from engine import limits
from engine.context import NOBODY
from engine.events.post import Lapsed, Paused
from engine.events.tables import Nudged
from engine.rules import health, orders, post, sanity
from engine.state.orders import Tactic
from engine.state.table import Horror
from tests.support.game import ADA, ENEMIES, GM, Game

HOUR, DAY = 3600, 86400


@pytest.fixture
def game():
    game = Game.party(deadline=DAY)
    game.add("Orc", stamina=9)
    game.start()
    return game


def tick(game, *outages):
    game.now = max(game.now, game.table.next_timer - 10)  # a move takes ten seconds
    return game.do(NOBODY, post.tick, outages, rng=random.Random(1))


def test_the_deadline_of_someone_who_died_on_their_turn_draws_on(game):
    game.draw("Ada")
    game.gm(health.damage, "Ada", "999", confirmed=True)
    assert game["Ada"].dead and game.up == ["Ada"]
    told = tick(game)
    assert told.of(Lapsed) and "delays" not in told.text and game.up != ["Ada"]
    assert game.table.post.misses == 1


def test_an_outage_is_given_back_once_and_only_to_those_who_were_waiting(game):
    game.now = 1000
    game.gm(sanity.horror, "1/1", who="Ada")
    game.now += 4 * HOUR
    game.gm(sanity.horror, "1/1", who="Bo")
    before = {key: wait.since for key, wait in game.table.post.waits.items()}
    outage = (1010 + HOUR, 1020 + 3 * HOUR)
    assert "that time back" in tick(game, outage).text
    gained = [wait.since - before[key] for key, wait in game.table.post.waits.items()]
    assert gained == [2 * HOUR + 10, 2 * HOUR + 10, 0]
    assert tick(game, outage).of(Lapsed)


def test_a_turn_that_began_in_an_outage_is_shown_before_it_can_be_lost(game):
    game.draw("Ada")
    outage = (game.now - 5, game.now + 20)
    told = tick(game, outage)
    assert told.one(Nudged).users == (ADA,) and not told.of(Lapsed)
    assert game.table.next_timer == game.now + DAY
    assert tick(game, outage).of(Lapsed)


def test_a_blip_is_given_back_without_a_word(game):
    game.draw("Ada")
    due = game.table.next_timer
    assert not tick(game, (500, 530)) and game.table.next_timer == due + 30


def test_a_stopped_table_is_tried_ever_more_seldom_and_loses_no_turn(game):
    game.draw("Ada")
    gaps = []
    while game.do(NOBODY, post.stop) == [] and game.table.next_timer:
        gaps.append(game.table.next_timer - game.now)
        assert tick(game).one(Nudged).unreached
    assert gaps == list(post.RETRIES) and game.up == ["Ada"]
    game.do(ADA, orders.leave_orders, "Guard Bo")
    assert game.table.next_timer == game.now + DAY


def test_a_wait_with_no_deadline_says_so_and_gets_a_whole_one_with_a_player(game):
    game.edit("Ada", owner=GM)
    assert "no deadline" in game.draw("Ada").text and game.table.next_timer is None
    game.now += 9 * DAY
    game.edit("Ada", owner=ADA)
    assert game.table.next_timer == game.now + DAY


def test_a_tactic_given_after_the_deadline_plays_at_once(game):
    game.draw(ENEMIES)
    game.now += 9 * DAY
    game.table.combatants[-1].tactic = Tactic()
    game.gm(lambda table, ctx: None)
    assert tick(game).of(Lapsed)


def test_the_last_nudge_says_that_it_is():
    game = Game.party(nudge=HOUR)
    game.gm(sanity.horror, "1/1")
    assert ["last reminder" in tick(game).text for _ in range(3)] == [False, False, True]


def test_the_largest_deadline_is_done_in_parts_and_counts_once():
    game = Game(deadline=DAY)
    game.join("Ada", ADA, sanity=12)
    table = game.table
    table.combatants += [
        game["Ada"].model_copy(update={"id": table.new_id(), "name": f"Twin {n}"}, deep=True)
        for n in range(limits.COMBATANTS - 1)
    ]
    everyone = [who.id for who in table.combatants]
    for _ in range(limits.WAITING_TESTS):
        table.horrors.append(Horror(id=table.new_id(), drain="0/0", waiting=[*everyone]))
    game.gm(lambda table, ctx: None)
    rolled = []
    while game.table.horrors:
        assert not game.table.post.misses
        told = tick(game)
        assert not told.of(Paused)
        rolled.append(len(told.of(Lapsed)))
    assert len(rolled) > 1 and sum(rolled) == limits.COMBATANTS * limits.WAITING_TESTS
