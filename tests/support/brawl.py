"""Busy fights for property tests. Nothing here imports the bot."""

import random

from engine import building
from engine.content.builtin import BUILT_IN
from engine.context import Context
from engine.play import apply
from engine.rules import conditions, gear, joining, madness, roster, tables

GM = 1
METHODS = ("bag", "list", "divining", "pool", "inventory", "clockwork")
GAMES = ("troika", "5e")


def as_gm(table, rng, move, *args, **kwargs):
    table.gms = [GM]
    apply(table, Context(GM, rng, confirmed=True), lambda t, c: move(t, c, *args, **kwargs))


def brawl(game, method, seed):
    """Three characters with kit and troubles, a henchman, and a few of the game's monsters."""
    rng, table = random.Random(seed), building.make_table(game)
    house = {
        "enemy_tokens": ("shared", "named"),
        "encumbrance": ("slots", "troika"),
        "death_saves": ("off", "on"),
        "luck_versus_death": ("off", "on"),
    }
    as_gm(table, rng, tables.settings, **{name: rng.choice(each) for name, each in house.items()})
    for name in ("Ada", "Bo", "Cy"):
        if game == "5e" and name != "Cy":
            wish = joining.Wish(name, name, calling="random", level=rng.randint(1, 9))
            as_gm(table, rng, joining.grant, wish)
            table.combatants[-1].owner = None
        else:
            building.add_character(table, rng, name, **_sheet(game, rng))
        as_gm(table, rng, gear.add, "bow, 2 arrows, 2 provisions", name)
    as_gm(table, rng, roster.add, "Porter", "henchman", stamina=8)
    for monster in rng.sample(list(BUILT_IN.monsters[game]), 2):
        building.add_monsters(table, rng, monster.name, rng.randint(1, 2))
    as_gm(table, rng, madness.madness, "Bo", str(rng.choice([13, 12, 21, 31, 53, 62])))
    as_gm(table, rng, conditions.add, table.combatants[-1].id, "Down", effect="knocked_down")
    building.start_encounter(table, rng, method)
    return table, rng


def _sheet(game, rng):
    if game == "troika":
        return {"background": "random"}
    return {"stamina": rng.randint(8, 40), "ac": 15, "attacks": "Sword +5: d8+3; Dart +4: d4"}
