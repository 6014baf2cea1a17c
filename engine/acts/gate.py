"""Whether someone can take an action now, and beginning one."""

from typing import NamedTuple

from engine.context import Stage
from engine.errors import RuleError
from engine.events.specials import OutOfTurn
from engine.initiative import cycle
from engine.mechanics import fitness, luck
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Table


class Leeway(NamedTuple):
    """The rules that are waived. A button and a tactic get none."""

    typed: bool = False  # it may come out of turn, and was no slip of the finger
    fiat: bool = False  # the GM's say-so


STRICT = Leeway()
AHEAD = Leeway(typed=True)  # for choosing what to do when the turn comes


def require_action(
    table: Table, who: Combatant, doing: str, leeway: Leeway, *, again: bool = False
) -> None:
    """With `again`, having acted on this turn is no bar."""
    fitness.require_active(who)
    if table.encounter and not leeway.typed:
        require_turn(table, who)
        turn = table.turn
        if turn and (who.id in turn.done or (who.id in turn.finished and not again)):
            raise RuleError("{} has acted this turn. `/draw` moves on.", who.name)
    if reason := cycle.hindrance(table, who):
        raise RuleError("{} cannot {}: {}.", who.name, doing, reason)


def require_turn(table: Table, who: Combatant) -> None:
    if not has_turn(table, who):
        raise RuleError("It is not {} turn. {}", names.possessive(who.name), whose_turn(table))


def has_turn(table: Table, who: Combatant) -> bool:
    """An enemy token is any enemy's until one of them has done something with it."""
    turn = table.turn
    return turn is not None and (who.id in turn.actors or cycle.is_candidate(turn, who))


def begin(table: Table, ctx: Stage, who: Combatant, *, due: bool = True) -> bool:
    """False if panic, or the start of an enemy's turn, has got in the way of the action.

    An action that is not `due` is out of turn even on their own.
    """
    if luck.panic_intervenes(table, ctx, who):
        return False
    if table.encounter and not (due and has_turn(table, who)):
        ctx.tell(OutOfTurn(who.name), who)
    return not (cycle.pick_if_unpicked(table, ctx, who) and cycle.hindrance(table, who))


def whose_turn(table: Table) -> str:
    if table.encounter is None:
        return "The encounter is over."
    called = names.listed([who.name for who in cycle.holders(table)], most=4)
    if table.encounter.turn:
        return f"It is {names.possessive(called)} turn." if called else "It is the enemies' turn."
    return f"{called} is to declare." if called else "The next turn is yet to be drawn."
