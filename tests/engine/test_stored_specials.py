"""Monsters that an earlier format stored gain the specials that are now applied."""

import json

import pytest

from engine.content.builtin import BUILT_IN
from engine.content.effects import NO_EFFECTS
from engine.state import document

DRAGON = {"skill": 16, "armour": 4, "weapon": "Gigantic Beast"}
STING = "A second hit on one victim in a round: they test Luck or are paralysed for 2d6 minutes."
TROLL = "It regains 1 Stamina on each of its turns. Only fire or beheading kills it."


def opened(version=2, **fields):
    who = {"id": 1, "name": "Shape", "kind": "enemy"} | fields
    return document.load(json.dumps({"format": version, "combatants": [who]})).combatants[0]


@pytest.mark.parametrize(
    ("monster", "version", "stored"),
    [
        ("Dragon", 1, DRAGON | {"name": "Dragon"}),
        ("Dragon", 2, DRAGON | {"mien": "Stocktaking"}),
        ("Manticore", 2, {"special": STING}),
        ("Troll", 2, {"special": TROLL, "traits": {"regenerates": 1}}),
        ("Living Dead", 2, {"special": "Silver does double damage to it."}),
    ],
)
def test_a_stored_monster_gains_its_specials(monster, version, stored):
    who, entry = opened(version, **stored), BUILT_IN.creatures.named(monster)
    assert (who.traits, who.powers) == (entry.traits, entry.powers) != (NO_EFFECTS, ())
    assert who.special == stored.get("special")


@pytest.mark.parametrize(
    "stored", [{"name": "Dragon"}, DRAGON, DRAGON | {"name": "Dragon", "special": "Toothless."}]
)
def test_a_gms_own_monster_is_left_alone(stored):
    who = opened(**stored)
    assert (who.traits, who.powers) == (NO_EFFECTS, ())


def test_a_stored_parchment_witch_fears_silver():
    special = BUILT_IN.backgrounds.named("Parchment Witch").special
    who = opened(kind="character", background="Parchment Witch", special=special)
    assert who.traits.vulnerable == ("silver",)


def test_those_stored_in_a_web_or_paralysed_cannot_defend():
    web = {"id": 2, "name": "Web", "until": "rounds", "source": "spell", "entry": "web"}
    named = [{"id": 3, "name": name, "until": "scene"} for name in ("Paralyzed", "Sad")]
    held = opened(conditions=[web, *named]).conditions
    assert [each.effects.defenceless for each in held] == [True, True, False]
    assert [each.loses_turns for each in held] == [True, False, False]
