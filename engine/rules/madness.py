"""The GM's say over madness."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.madness import LeftByWindow, RanAtWall
from engine.mechanics import access, finding, fitness, health, veil
from engine.mechanics.madness import go_mad, read_row
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table

METRES_PER_DIE = 2


def madness(table: Table, ctx: Context, character: str, row: str | None = None) -> None:
    access.require_gm(table, ctx, "drive someone mad")
    who = fitness.require_alive(finding.find(table, ctx, character))
    go_mad(table, ctx, who, None if row is None else read_row(row))


def choose_flight(table: Table, ctx: Context, condition_id: int, metres: int | None) -> None:
    """The GM's choice for Mad flight: a window this high, or with None the wall."""
    access.require_gm(table, ctx, "choose where they run")
    for who in table.combatants:
        for condition in who.conditions:
            if condition.id == condition_id and condition.flight == "undecided":
                with veil.behind(table, ctx, who, condition.veiled):
                    _fly(table, ctx, fitness.require_alive(who), condition, metres)
                return
    raise RuleError("That has been decided, or the madness has passed.")


def _fly(
    table: Table, ctx: Context, who: Combatant, condition: Condition, metres: int | None
) -> None:
    if metres is None:
        condition.flight = "wall"
        ctx.tell(RanAtWall(who.name), who)
        return
    limits.within("The height", metres, METRES_PER_DIE, METRES_PER_DIE * limits.DICE)
    condition.flight = "window"
    ctx.tell(LeftByWindow(who.name, metres), who)
    roll = dice.roll(f"{metres // METRES_PER_DIE}d6", ctx.rng)
    health.hurt(table, ctx, who, roll.total, roll=roll, cause="the fall")
