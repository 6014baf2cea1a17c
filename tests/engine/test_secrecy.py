"""A move that gives secrecy no thought is still safe."""

import pytest

from engine.context import Context
from engine.events.base import Audience
from engine.events.turns import TookAim
from engine.mechanics import finding
from engine.play import apply
from tests.support.dice import Scripted
from tests.support.game import ADA, GM


def careless(table, ctx, name):
    ctx.tell(TookAim(finding.find(table, ctx, name).name))


@pytest.mark.parametrize(
    ("user", "name", "plain", "discreet", "audience"),
    [
        (GM, "Ada", False, False, Audience.TABLE),
        (GM, "Orc", True, False, Audience.TABLE),
        (GM, "Orc", False, True, Audience.TABLE),
        (ADA, "Orc", False, False, Audience.TABLE),
        (GM, "Lurker", True, True, Audience.GMS),
    ],
)
def test_whom_it_touches_decides(game, user, name, plain, discreet, audience):
    game.add("Orc")
    game.add("Lurker", hidden=True)
    ctx = Context(user, Scripted(), plain=plain)
    (told,) = apply(game.table, ctx, lambda table, _: careless(table, ctx, name))
    assert (ctx.discreet, told.audience) == (discreet, audience)
