"""Whether a button still means what it did when it was posted."""

from engine.acts.gate import whose_turn
from engine.errors import RuleError
from engine.state.encounter import Encounter
from engine.state.table import Table


def current(table: Table, stamp: int) -> Encounter:
    if table.encounter is None or table.encounter.stamp != stamp:
        raise RuleError(
            "That button is from an earlier turn, so nothing changed. {} `/status` has fresh ones.",
            whose_turn(table),
        )
    return table.encounter


def current_if_any(table: Table, stamp: int) -> None:
    """A control from a sheet belongs to no turn, and has 0 for its stamp."""
    if stamp:
        current(table, stamp)
