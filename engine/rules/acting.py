"""From a person's wish to an act: what they are allowed, whom they mean, and doing it."""

from engine.acts import gate, legal, perform
from engine.acts.gate import Leeway
from engine.acts.kinds import Deed
from engine.context import Context
from engine.errors import RuleError
from engine.initiative import cycle
from engine.mechanics import access, finding
from engine.state.combatant import Combatant
from engine.state.table import Table


def leeway(table: Table, ctx: Context, *, typed: bool = False) -> Leeway:
    return Leeway(typed, access.is_gm(table, ctx))


def do(table: Table, ctx: Context, act: Deed, *, typed: bool = False) -> None:
    """The caller has been found to control whoever acts."""
    allowed = leeway(table, ctx, typed=typed)
    legal.check(table, act, allowed)
    if not ctx.confirmed and (warning := legal.rule_for(table, act).warning(table, act, allowed)):
        raise warning
    perform.perform(table, ctx, act)


def tap(table: Table, ctx: Context, act: Deed) -> None:
    """An act that a control carries."""
    finding.subject(table, ctx, act.who)
    for target in act.targets:
        finding.find(table, ctx, target)
    do(table, ctx, act)


def on_turn(table: Table, ctx: Context) -> Combatant:
    """Whom a control on the turn's card is for, when it names nobody."""
    turn = table.turn
    up = table.actors or cycle.candidates(table)
    mine = [who for who in up if access.controls(table, ctx, who)]
    if turn is None or not mine:
        raise RuleError("It is not your turn. {}", gate.whose_turn(table))
    if not turn.actors and len(mine) > 1:
        raise RuleError("Pick who acts first, from the menu on the card.")
    mine = [who for who in mine if who.id not in turn.finished] or mine
    mine = [who for who in mine if access.runs(table, ctx, who)] or mine
    return finding.one_of(table, ctx, [who for who in mine if who.id not in turn.barred] or mine)


def check_ahead(table: Table, ctx: Context, act: Deed) -> None:
    """For an act that is to be done when their turn comes."""
    for target in act.targets:
        finding.find(table, ctx, target)
    legal.check(table, act, gate.AHEAD)
    if not ctx.confirmed and (
        warning := legal.rule_for(table, act).warning(table, act, gate.STRICT)
    ):
        raise warning
