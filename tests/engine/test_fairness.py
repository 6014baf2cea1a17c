"""No move is unbounded, and a table that is too heavy to play can be lightened."""

import json
import random

import pytest

from engine import limits
from engine.content.items import Item
from engine.errors import RuleError
from engine.events.health import Damaged
from engine.rules import conditions, downtime, gear, playing, roster, turns
from engine.state import document
from tests.support.game import ADA, END, GM
from tests.support.monsters import automatons, crowd


@pytest.mark.parametrize("method", ["pool", "list"])
def test_a_draw_past_thousands_of_sleepers_stops_short_and_can_go_on(method):
    game = crowd(method, loses_turns=True)

    class Highest:
        def randint(self, low, high):
            return high

    for _ in range(2):
        taken = sum(game.table.fight.round.turns.values())
        assert game.gm(turns.draw, rng=Highest()).beats == ["StoppedShort"]
        assert sum(game.table.fight.round.turns.values()) > taken


def test_many_wounds_are_told_as_one():
    game = crowd(None, damage="1")
    assert [e.amount for e in game.gm(downtime.pass_time, "1 turn").of(Damaged)] == [50] * 200


def test_too_much_is_refused_and_the_advice_works():
    game = crowd(None, damage="100d1000")
    game.refuses("too much", GM, downtime.pass_time, "1 turn", rng=random.Random(1))
    game.gm(conditions.end, "Orc", "Hex 7")
    game.gm(roster.remove, "Orc")
    assert not game.names


def test_a_full_ground_loses_its_oldest_and_says_so(game):
    game.table.ground = [Item(name=f"thing {n}") for n in range(limits.GROUND)]
    game.do(ADA, gear.add, "rope")
    assert "is lost: thing 0." in game.do(ADA, gear.drop, "rope").text
    assert (len(game.table.ground), game.table.ground[-1].name) == (limits.GROUND, "rope")


def test_a_larger_stored_ground_opens_whole_and_can_be_cleared(game):
    game.table.ground = [Item(name=f"thing {n}") for n in range(20_000)]
    game.do(ADA, gear.take, "thing 5")
    assert len(game.table.ground) == 19_999
    game.gm(gear.discard, "everything", ground=True)
    assert not game.table.ground


def test_huge_imported_ids_and_rounds_are_renumbered(fight):
    fight.draw("Ada")
    text = document.export(fight.table).decode()
    fight.table.serial, fight.table.fight.number = 10**12, 10**15
    fight.add("Orc")
    fight.gm(conditions.add, "Ada", "Hex", "1 turn", whose="Orc")
    fight.table = document.read_export(document.export(fight.table))
    fight.table.gms = [GM]
    assert fight.table.serial < 100 and fight["Ada"].conditions[0].whose == fight["Orc"].id
    fight.draw(END)
    assert document.read_export(document.export(fight.table)).fight.number < 100
    assert document.export(document.read_export(text.encode())).decode() == text


def test_a_vast_ground_from_format_1_is_swept_into_heaps_that_list_it():
    ground = [{"name": "pin"}] * 30_000 + [{"name": f"log {n}", "slots": 2} for n in range(3000)]
    table = document.read_export(json.dumps({"format": 1, "ground": ground}).encode())
    listed = ", ".join(item.note for item in table.ground if item.note).split(", ")
    assert listed == ["pin x30000", *(f"log {n} (2)" for n in range(1000))]
    assert table.ground[-1].label == "log 2999 (2)" and len(table.ground) < 2100
    with pytest.raises(RuleError, match="too much on the ground"):
        document.read_export(json.dumps({"format": 2, "ground": ground}).encode())


def test_200_laden_declarations_come_in_parts_and_the_round_goes_on():
    game, declared = automatons("inventory", items=5), [0]
    while not game.table.fight.round.resolved:
        game.gm(playing.play_on, rng=random.Random(1))
        declared.append(len(game.table.fight.round.declarations))
        assert game.table.fight.round.resolved or declared[-1] > declared[-2]
    assert declared[1] < 50 and declared[-1] == limits.COMBATANTS
