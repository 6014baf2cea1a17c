"""A table that stays loaded is written in part. What is stored must be all that it holds."""

import pytest

from engine.content.items import Item
from engine.state import document
from engine.state.facets import Pool
from tests.support.game import Game


def swap_for_an_equal_then_hurt(table, write):
    table.combatants[0].stamina = table.combatants[0].stamina.model_copy()
    write()
    table.combatants[0].stamina.now -= 1


def move_between_neighbouring_lists(table, write):
    ada = table.combatants[0]
    ada.natural.append(ada.items.pop())


def rename_a_key(table, write):
    skills = table.combatants[0].skills
    skills["Swim"] = skills.pop("Climb")


CHANGES = {
    "a field": lambda table, _: setattr(table.combatants[0], "skill", 9),
    "a new part": lambda table, _: setattr(table.combatants[0], "luck", Pool(now=1, max=2)),
    "an item's field": lambda table, _: setattr(table.combatants[0].items[0], "fast", True),
    "an empty dict": lambda table, _: table.combatants[0].items[0].bonuses.update(Climb=1),
    "an empty list": lambda table, _: table.combatants[1].wounded.append(1),
    "a dict's value": lambda table, _: table.combatants[0].skills.update(Climb=3),
    "a list's order": lambda table, _: table.combatants[0].items.reverse(),
    "the roster's order": lambda table, _: table.combatants.reverse(),
    "someone gone": lambda table, _: table.combatants.pop(),
    "the ground": lambda table, _: table.ground.append(Item(name="rock")),
    "a new ground": lambda table, _: setattr(table, "ground", [Item(name="rock")]),
    "an equal part": swap_for_an_equal_then_hurt,
    "neighbouring lists": move_between_neighbouring_lists,
    "a key": rename_a_key,
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_change_is_missed(change):
    table, written = Game.party().table, document.Written()
    table.combatants[0].items = [Item(name="rope"), Item(name="lamp")]
    table.combatants[0].skills = {"Climb": 2}

    def write():
        return document.sealed(table, "", written=written).text

    before = write()
    CHANGES[change](table, write)
    assert before != write() == document.dump(table)


def test_only_whoever_changed_is_written_again():
    table, written = Game.party().table, document.Written()
    ada, bo = written.parts(table).roster
    table.combatants[0].skill += 1
    after = written.parts(table).roster
    assert after[0] != ada and after[1] is bo
