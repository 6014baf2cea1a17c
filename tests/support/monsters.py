"""Tables at their limits, and the slowest commands known for each."""

from engine import limits
from engine.content.effects import Effects
from engine.content.items import Item
from engine.state import document
from engine.state.condition import Condition
from tests.support.game import Game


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


def worst_cases():
    """Each is a name, a stored table, a command and its options."""
    sleepers = {"loses_turns": True}
    tables = {
        "sleepers in the pool": (crowd("pool", **sleepers), "draw", {}),
        "sleepers in the list": (crowd("list", **sleepers), "draw", {}),
        "10,000 wounds": (crowd(None, damage="d6"), "time", {"amount": "1 turn"}),
        "a million dice": (crowd(None, damage="100d1000!"), "time", {"amount": "100 rounds"}),
        "10,000 fires": (crowd(None, effects=Effects(hazard="fire")), "time", {"amount": "1 turn"}),
        "10,000 endings": (crowd(None), "time", {"amount": "1 day"}),
        "a status of 10,000": (crowd("bag"), "status", {}),
        "an edit of 200": (crowd(None), "combatant edit", {"name": "Orc", "skill": 1}),
        "20,000 items dropped": (hoarders(), "combatant remove", {"name": "Mule"}),
        "an edit of 5 MB": (hoarders(), "combatant edit", {"name": "Mule", "armour": 1}),
    }
    return [(name, document.dump(game.table), *rest) for name, (game, *rest) in tables.items()]
