"""Dealing damage and healing by command."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.mechanics import access, finding
from engine.mechanics.health import hurt, mend, require_target
from engine.parsing import dice
from engine.state.table import Table


def damage(table: Table, ctx: Context, target: str, amount: str, area: int | None = None) -> None:
    access.require_seat(table, ctx)
    who = require_target(finding.find(table, ctx, target))
    if not who.is_foe and not access.controls(table, ctx, who):
        raise RuleError("You can damage enemies and your own. Ask the GM to hurt {}.", who.name)
    multiplier = 1 if area is None else limits.within("Area", area, 2, 3)
    roll = dice.parse_amount(amount).roll(ctx.rng)
    hurt(table, ctx, who, max(roll.total, 0) * multiplier, roll=roll, area=multiplier)


def heal(table: Table, ctx: Context, target: str, amount: str) -> None:
    access.require_seat(table, ctx)
    who = finding.find(table, ctx, target)
    if who.is_foe:
        access.require_gm(table, ctx, "heal an enemy")
    access.require_alive(who)
    mend(table, ctx, who, dice.parse_amount(amount).roll(ctx.rng))
