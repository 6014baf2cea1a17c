import pytest

from engine.content import stakes
from engine.context import NOBODY
from engine.events.base import Brief
from engine.initiative import waits
from engine.rules import box, health, post, tables
from tests.support.game import Game


def test_every_verdict_says_something_that_has_a_sentence():
    said = {v.says for each in stakes.USUAL.values() for v in (each.passed, each.failed)}
    assert said - {None} <= set(Brief.kinds)


def test_only_the_tests_that_can_kill_are_mortal():
    mortal = {reason for reason, each in stakes.USUAL.items() if each.mortal}
    assert mortal == {"death", "head", "burst"}


@pytest.mark.parametrize(
    ("move", "arguments"), [(health.damage, ("Ada", "30")), (box.open_box, ("Ada", 2))]
)
def test_a_deadline_never_declines_a_test_that_can_kill(move, arguments):
    game = Game.party(luck_versus_death="on")
    game.gm(tables.settings, deadline="1 hour", nudge="2 hours")
    game.gm(move, *arguments)
    assert [each.lapses for each in waits.waited(game.table)] == [False]
    game.now = game.table.next_timer
    game.do(NOBODY, post.tick)
    assert len(game.table.luck_tests) == 1
