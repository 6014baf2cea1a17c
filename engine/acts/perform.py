"""Doing an act. Whose wish it was is no concern here."""

from engine.acts import legal, settle
from engine.acts.kinds import Deed
from engine.context import Stage
from engine.state.table import Table


def perform(table: Table, ctx: Stage, act: Deed) -> None:
    """It has been checked already."""
    legal.rule_for(table, act).perform(table, ctx, act)


def play(table: Table, ctx: Stage, act: Deed) -> None:
    """Check an act, perform it and settle the table. A refusal changes nothing."""
    legal.check(table, act)
    if ctx.before is None:
        settle.mark(table, ctx)
    openings, ctx.work = [*table.openings], 0
    perform(table, ctx, act)
    settle.withdraw(table, openings)
    settle.settle(table, ctx)
