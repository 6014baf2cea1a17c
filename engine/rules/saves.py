"""Saving throws by command."""

from engine import limits
from engine.acts.kinds import Advantage
from engine.content.fifth import Ability
from engine.context import Context
from engine.errors import RuleError
from engine.games.base import SaveCall
from engine.mechanics import access, finding, fitness, health
from engine.parsing import dice
from engine.state.table import Table


def save(
    table: Table,
    ctx: Context,
    ability: Ability,
    dc: int | None = None,
    who: str | None = None,
    damage: str | None = None,
    half: bool = False,
    edge: Advantage | None = None,
) -> None:
    """A player rolls for their own, and may have enemies roll, as they may damage them."""
    if who is None:
        among = [fitness.require_alive(finding.subject(table, ctx, None))]
    else:
        access.require_seat(table, ctx)
        named = finding.find_each(table, ctx, who, table.party)
        among = [each for each in named if each.standing or not each.is_foe]
        among = among or [health.require_target(each) for each in named]
    for each in among:
        if not each.is_foe:
            access.require_control(table, ctx, each)
    if not among:
        raise RuleError("There is no living character here to save. Players `/join` first.")
    if damage is not None and dc is None:
        raise RuleError("`damage` needs a `dc`, to say who takes it.")
    if half and damage is None:
        raise RuleError("`half` goes with `damage`.")
    dealt = None if damage is None else dice.parse_amount(damage)
    dc = None if dc is None else limits.within("A DC", dc, 1, 99)
    table.rules.save(table, ctx, among, SaveCall(ability, dc, dealt, half, edge))
