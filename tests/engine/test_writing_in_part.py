"""A table that stays loaded is written in part. What is stored must be all that it holds."""

import contextlib
import random
from dataclasses import replace

import pytest

from engine.content.builtin import WEAPONS
from engine.content.items import Item
from engine.context import Context
from engine.errors import RuleError
from engine.play import apply
from engine.rules import playing, turns
from engine.state import document
from engine.state.facets import Pool
from engine.state.resting import Resting
from tests.support import brawl
from tests.support.game import Game


def move_between_neighbouring_lists(table):
    ada = table.combatants[0]
    ada.natural.append(ada.items.pop())


def rename_a_key(table):
    skills = table.combatants[0].skills
    skills["Swim"] = skills.pop("Climb")


def change_what_equality_ignores(table):
    bow = table.combatants[0].items[0]
    bow.weapon = replace(bow.weapon, ammo=None)


CHANGES = {
    "a field": lambda table: setattr(table.combatants[0], "skill", 9),
    "a new part": lambda table: setattr(table.combatants[0], "luck", Pool(now=1, max=2)),
    "an item's field": lambda table: setattr(table.combatants[0].items[0], "fast", True),
    "an empty dict": lambda table: table.combatants[0].items[0].bonuses.update(Climb=1),
    "an empty list": lambda table: table.combatants[1].wounded.append(1),
    "a dict's value": lambda table: table.combatants[0].skills.update(Climb=3),
    "a list's order": lambda table: table.combatants[0].items.reverse(),
    "the roster's order": lambda table: table.combatants.reverse(),
    "someone gone": lambda table: table.combatants.pop(),
    "the ground": lambda table: table.ground.append(Item(name="rock")),
    "a new ground": lambda table: setattr(table, "ground", [Item(name="rock")]),
    "a default again": lambda table: setattr(table.combatants[0], "skills", {}),
    "a name's length": lambda table: setattr(table.combatants[0], "name", "Adélaïde 🎲"),
    "neighbouring lists": move_between_neighbouring_lists,
    "a key": rename_a_key,
    "a weapon that is equal, but not the same": change_what_equality_ignores,
}


@pytest.fixture
def table():
    table = Game.party().table
    table.combatants[0].items = [Item(name="bow", weapon=WEAPONS["Bow"]), Item(name="lamp")]
    table.combatants[0].skills = {"Climb": 2}
    return table


@pytest.mark.parametrize("change", CHANGES)
def test_no_change_is_missed(table, change):
    resting = Resting()
    before = resting.sealed(table, "").text
    CHANGES[change](table := resting.wake())
    after = resting.sealed(table, before).text
    assert before != after == document.dump(table)
    table = resting.wake()
    table.combatants[-1].tally += 1
    assert resting.sealed(table, after).text == document.dump(table) != after


def test_only_whoever_changed_is_written_again(table, monkeypatch):
    resting, written, json_of = Resting(), [], document.json_of
    before = resting.sealed(table, "").text
    monkeypatch.setattr(document, "json_of", lambda part: written.append(part) or json_of(part))
    table = resting.wake()
    table.combatants[0].skill += 1
    resting.sealed(table, before)
    assert written == [table.combatants[0]]


@pytest.mark.parametrize("game", ["troika", "5e"])
def test_a_whole_fight_is_stored_as_if_written_whole(game):
    table, resting, text = brawl.brawl(game, "bag", 1)[0], Resting(), ""
    for turn in range(60):
        ctx = Context(table.gms[0], random.Random(turn), 100.0 * turn)
        with contextlib.suppress(RuleError):
            apply(table, ctx, playing.play_it if turn % 2 else turns.draw)
        text = resting.sealed(table, text).text
        assert text == document.dump(table)
        table = resting.wake()
        assert document.dump(table) == text


def test_tables_share_a_weapon_only_if_it_is_the_same_in_every_field(table):
    def rested(weapon):
        table.combatants[0].items[0].weapon = weapon
        (resting := Resting()).sealed(table, "")
        return resting.wake().combatants[0].items[0].weapon

    bow = WEAPONS["Bow"]
    assert rested(bow) is rested(replace(bow))
    assert (rested(bow).ammo, rested(replace(bow, ammo=None)).ammo) == ("arrow", None)
