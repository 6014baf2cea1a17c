"""What is left to do on this turn, for the card of a move that did not end it."""

from dataclasses import dataclass

from engine.initiative import cycle, method_of
from engine.state.table import Table


@dataclass(frozen=True)
class NextStep:
    still_to_act: tuple[str, ...]  # those who share a turn on which someone has acted
    declaring: bool  # someone's declaration is awaited


def next_step(table: Table) -> NextStep:
    turn = table.fight.turn
    others = cycle.yet_to_act(table) if turn and turn.finished else []
    return NextStep(tuple(who.name for who in others), bool(method_of(table).awaited(table)))
