"""A move that gives secrecy no thought is still safe."""

import pytest

from engine.context import Context
from engine.events.base import Audience
from engine.events.luck import prompt
from engine.events.turns import TookAim
from engine.mechanics import finding, veil
from engine.play import apply
from engine.state.condition import Condition
from engine.state.table import LuckTest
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


def spend_luck_in_secret(who):
    who.luck.now, who.veil.luck_spent = 0, who.luck.now


def hinder_in_secret(who):
    who.conditions.append(Condition(id=90, name="Dread", until="scene", modifier=-20, veiled=True))


@pytest.mark.parametrize("secret", [spend_luck_in_secret, hinder_in_secret])
@pytest.mark.parametrize("veiled", [False, True])
def test_only_a_secret_test_is_called_hopeless_for_a_secret_reason(game, secret, veiled):
    veil.draw(ada := game["Ada"], from_owner=False)
    secret(ada)
    test = LuckTest(id=91, who=ada.id, reason="shake_off", veiled=veiled)
    assert prompt(game.table, test).hopeless is veiled
