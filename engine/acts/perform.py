"""Doing an act. Whose wish it was is no concern here."""

from engine.acts import legal, settle
from engine.acts.kinds import Deed
from engine.context import Stage
from engine.state.table import Table


def perform(table: Table, ctx: Stage, act: Deed) -> None:
    """It has been checked already."""
    if act.targets:
        _note_hostility(table, act)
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


def _note_hostility(table: Table, act: Deed) -> None:
    who = table[act.who]
    opposed = [target for each in act.targets if (target := table[each]).opposes(who)]
    if opposed and who.foe not in act.targets:
        who.foe = opposed[0].id
    for target in opposed:
        if target.attacker != who.id:
            target.attacker = who.id
