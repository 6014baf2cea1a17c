"""Whether a button still means what it did when it was posted."""

from engine.errors import RuleError
from engine.initiative.cycle import holders
from engine.parsing import names
from engine.state.encounter import Encounter
from engine.state.table import Table


def current(table: Table, stamp: int) -> Encounter:
    if table.encounter is None or table.encounter.stamp != stamp:
        raise RuleError(
            "That button is from an earlier turn, so nothing changed. {} `/status` has fresh ones.",
            whose_turn(table),
        )
    return table.encounter


def whose_turn(table: Table) -> str:
    if table.encounter is None:
        return "The encounter is over."
    called = names.listed([who.name for who in holders(table)], most=4)
    if table.encounter.turn:
        return f"It is {names.possessive(called)} turn." if called else "It is the enemies' turn."
    return f"{called} is to declare." if called else "The next turn is yet to be drawn."
