import random

import pytest

from engine.acts.sight import Sight
from engine.events.encounter import EncounterStarted
from engine.initiative import cycle
from engine.rules import downtime, encounter, health, orders, turns
from engine.views.turns import moment
from tests.support.game import ADA, GM, Game


@pytest.fixture(params=["troika", "5e"])
def inn(request):
    game = Game.party(game=request.param)
    game.add("Innkeeper", kind="neutral", stamina=8)
    game.add("Orc", stamina=10, ac=10)
    return game


def test_a_bystander_takes_no_turns_and_is_listed_on_neither_side(inn):
    started = inn.start().one(EncounterStarted)
    assert inn["Innkeeper"] not in inn.table.fighters
    assert "Innkeeper" not in str(started)


@pytest.mark.parametrize(("who", "foes"), [("Ada", ["Orc"]), ("Orc", ["Ada", "Bo"])])
def test_no_tactic_sees_one_as_friend_or_foe(inn, who, foes):
    inn.gm(health.damage, "Innkeeper", "7")
    sight = Sight(inn.table, inn[who])
    assert [inn.table[each].name for each in sight.foes()] == foes
    assert inn["Innkeeper"].id not in [each.id for each in sight.friends() + sight.needy()]


def test_whole_fights_by_tactics_leave_one_unhurt(inn):
    inn.edit("Innkeeper", initiative=2)
    inn.gm(orders.give, None, "Innkeeper", "hold", when="always")
    for who in ("Ada", "Bo", "Orc"):
        inn.gm(orders.give, None, who, "attack", when="always")
    inn.start()
    chance = random.Random(1)
    for _ in range(40):
        if not cycle.beaten(inn.table):
            inn.gm(turns.draw, rng=chance)
    assert cycle.beaten(inn.table) and inn["Innkeeper"].stamina.now == 8


@pytest.mark.parametrize(("fallen", "beaten"), [("enemies", "foes"), ("party", "party")])
def test_no_victory_or_defeat_waits_for_one(inn, fallen, beaten):
    inn.edit("Innkeeper", initiative=2)
    inn.start()
    inn.gm(health.damage, fallen, "20")
    assert cycle.beaten(inn.table) == beaten and inn["Innkeeper"].stamina.now == 8
    assert moment(inn.table).foes_beaten == (beaten == "foes")


def test_everyone_includes_one_and_the_partys_rest_does_not(inn):
    inn.gm(health.damage, "everyone", "3")
    inn.start()
    inn.gm(encounter.end)
    inn.gm(downtime.rest, "safe", rng=random.Random(1))
    assert inn["Innkeeper"].stamina.now == 5 < 17 < inn["Ada"].stamina.now


def test_orders_neither_aim_at_one_nor_send_one_to_fight(inn):
    inn.refuses("on neither side", ADA, orders.give, None, "Ada", "attack", target="Innkeeper")
    inn.refuses("can only `hold`", GM, orders.give, None, "Innkeeper", "attack")
