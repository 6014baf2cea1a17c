"""Whole fights through acts alone, with nothing presented."""

from engine.acts import legal, perform
from engine.acts.kinds import Attack, Draw
from engine.context import Stage
from engine.events.turns import Now
from tests.support.brawl import GAMES, METHODS, brawl


def on_offer(table):
    return [act for who in table.combatants for act in legal.legal(table, who)] or [Draw()]


def fight_to_the_end(game, method):
    table, rng = brawl(game, method, seed=4)
    stage = Stage(rng)
    while len({who.is_foe for who in table.combatants if who.standing}) == 2:
        offers = on_offer(table)
        hostile = [
            act
            for act in offers
            if isinstance(act, Attack)
            and table[act.who].is_foe != (target := table[act.targets[0]]).is_foe
            and target.standing
            and act.who not in table.turn.finished
        ]
        others = [act for act in offers if act.kind in ("answer", "declare")]
        perform.play(table, stage, next(iter(others or hostile), Draw()))
    assert not any(isinstance(event, Now) for event in stage.events)


def every_fight():
    for game in GAMES:
        for method in METHODS:
            fight_to_the_end(game, method)
