"""Tables at their limits, and the slowest commands known for each."""

import random
import time

from engine import limits
from engine.content.effects import Effects
from engine.content.items import Item
from engine.context import Context
from engine.initiative import waits
from engine.play import apply
from engine.rules import characters, encounter, madness
from engine.state import document
from engine.state.condition import Condition
from engine.state.orders import Tactic
from tests.support import fifth
from tests.support.game import GM, Game


def crowd(method, **condition):
    """200 Orcs at Initiative 50, each with 50 such conditions."""
    game = Game()
    game.add("Orc", count=limits.COMBATANTS, initiative=limits.INITIATIVE, skill=0)
    if method:
        game.start(method)
    table = game.table
    for who in table.combatants:
        for number in range(limits.CONDITIONS):
            lasting = {"until": "turns", "left": 9999, "whose": table.combatants[-1].id}
            who.conditions.append(
                Condition(id=table.new_id(), name=f"Hex {number}", **lasting | condition)
            )
    return game


def hoarders():
    game = Game()
    game.add("Mule", kind="henchman", count=limits.COMBATANTS)
    for who in game.table.combatants:
        who.items = [
            Item(name=f"thing {who.id} {n}", count=2, note="n" * 180) for n in range(limits.ITEMS)
        ]
    return game


def _in_place(game, move, *args, user=GM, **options):
    """`Game.do` would store and load the table each time, which is slow at this size."""
    ctx = Context(user, random.Random(1), time.time(), confirmed=True)
    apply(game.table, ctx, lambda table, ctx: move(table, ctx, *args, **options))


def _heroes(game, count):
    for number in range(1, count + 1):
        _in_place(game, characters.join, f"Hero {number}", 9000, 8, 5, 7, user=1000 + number)


def screamers(count=limits.COMBATANTS, nudge=3600):
    """200 characters, each waited on for every scream but their own. Any nudge is overdue."""
    game = Game()
    _heroes(game, limits.COMBATANTS)
    for name in game.names[:count]:
        _in_place(game, madness.madness, name, "63")
    game.table.settings.nudge = nudge
    waits.keep_time(game.table, Context(GM, None, time.time() - nudge))
    return game


def automatons(method, items=0):
    """200 who play themselves. With 19 items each they are just short of a heavy table."""
    game = Game(enemy_turns="auto", enemy_tokens="named")
    for kind in ("henchman", "enemy"):
        game.add(kind.title(), kind=kind, count=100, initiative=limits.INITIATIVE, stamina=9000)
    for who in game.table.combatants:
        who.tactic = Tactic(when="always", spend=True)
        who.items = [Item(name=f"{n}", slots=0) for n in range(items)]
    _in_place(game, encounter.start, method)
    return game


def wizards():
    """14 who cast area spells by themselves, and 186 Orcs."""
    game = fifth.table(enemy_turns="auto")
    for number in range(14):
        fifth.hero(game, f"Hero {number}", 1000 + number, "wizard", level=10)
    game.add("Orc", count=186, initiative=1, stamina=9000, ac=10)
    for who in game.table.party:
        who.initiative, who.tactic = limits.INITIATIVE, Tactic(when="always", spend=True)
    _in_place(game, encounter.start, "bag")
    return game


def worst_cases():
    """Each is a name, a stored table, a command and its options."""
    sleepers, a_turn = {"loses_turns": True}, {"amount": "1 turn"}
    hoard, screams = hoarders(), screamers()
    tables = {
        "the first lookup": (Game(), "lookup", {"name": "no such thing"}),
        "sleepers in the pool": (crowd("pool", **sleepers), "draw", {}),
        "sleepers in the list": (crowd("list", **sleepers), "draw", {}),
        "10,000 wounds": (crowd(None, damage="d6"), "time", a_turn),
        "a million dice": (crowd(None, damage="100d1000!"), "time", {"amount": "100 rounds"}),
        "10,000 fires": (crowd(None, effects=Effects(hazard="fire")), "time", a_turn),
        "10,000 endings": (crowd(None), "time", {"amount": "1 day"}),
        "a status of 10,000": (crowd("bag"), "status", {}),
        "an edit of 200": (crowd(None), "combatant edit", {"name": "Orc", "skill": 1}),
        "20,000 items dropped": (hoard, "combatant remove", {"name": "Mule"}),
        "an edit of 5 MB": (hoard, "combatant edit", {"name": "Mule", "armour": 1}),
        "a board of 40,000 waits": (screams, "status", {"pin": True}),
        "a nudge of 40,000 waits": (screams, "table settings", {}),  # which wakes the timer
        "clocks for 18,000 waits": (screamers(92, 0), "table settings", {"nudge": "1 hour"}),
        "a run in the pool": (automatons("pool"), "draw", {}),
        "200 declarations": (automatons("inventory", items=19), "draw", {}),
        "a run of area spells": (wizards(), "draw", {}),
    }
    return [(name, document.dump(game.table), *rest) for name, (game, *rest) in tables.items()]
