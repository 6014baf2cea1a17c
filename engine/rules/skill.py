"""Skill tests and contests."""

from engine import limits
from engine.acts.kinds import Tend
from engine.context import Context
from engine.errors import RuleError
from engine.events.fifth_edition import CheckRolled
from engine.events.rolls import Tested
from engine.events.skill import GroupTested
from engine.games.base import Effort
from engine.mechanics import access, finding, fitness, luck
from engine.mechanics.finding import Ref
from engine.parsing import lists, names
from engine.rules import acting
from engine.state.table import Table


def skill(
    table: Table,
    ctx: Context,
    name: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
    target: Ref | None = None,
    group: str | None = None,
) -> None:
    if group is not None:
        if character is not None or target is not None:
            raise RuleError("`who` names all who roll. Leave out `character` and `target`.")
        _test_together(table, ctx, group, name, bonus)
        return
    who = fitness.require_alive(finding.subject(table, ctx, character, acting=True))
    access.require_able(table, ctx, who)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    if target is None:
        if not luck.panic_intervenes(table, ctx, who):
            table.rules.test(table, ctx, who, name, bonus)
        return
    aid = table.rules.first_aid
    if name is None or not names.matches(lists.skill_name(name), [aid]):
        raise RuleError("`target` goes with `name:{}`. For a contest, use `/versus`.", aid)
    patient = finding.find(table, ctx, target)
    acting.do(table, ctx, Tend(who.id, (patient.id,), bonus), typed=True)


def _test_together(
    table: Table, ctx: Context, who: str, name: str | None, bonus: int | None
) -> None:
    party = [each for each in table.living if each.side == "party" and each.present]
    party = [each for each in party if fitness.is_conscious(each)] or party
    group = finding.find_each(table, ctx, who, party)
    bonus, first = limits.within("A bonus", bonus or 0, -limits.STAT), len(ctx.events)
    for each in group:
        access.require_able(table, ctx, access.require_control(table, ctx, each))
        if not luck.panic_intervenes(table, ctx, each):
            table.rules.test(table, ctx, each, name, bonus)
    told = ctx.events[first:]
    rolls = [e for e in told if isinstance(e, Tested | CheckRolled) and e.audience is ctx.audience]
    if len(rolls) > 1:  # a hidden roller keeps a card of their own
        rest = [event for event in told if not any(event is roll for roll in rolls)]
        ctx.events[first:] = [GroupTested(tuple(rolls), audience=ctx.audience), *rest]


def tend(table: Table, ctx: Context, patient: int) -> None:
    """The button beside someone who is dying."""
    who = finding.subject(table, ctx, None, acting=True)
    acting.do(table, ctx, Tend(who.id, (finding.find(table, ctx, patient).id,)))


def roll_versus(
    table: Table,
    ctx: Context,
    target: str,
    skill: str | None = None,
    against: str | None = None,
    bonus: int | None = None,
    character: str | None = None,
) -> None:
    who = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    other = fitness.require_active(finding.find(table, ctx, target))
    if who is other:
        raise RuleError("A contest needs two sides. Name someone else as `target`.")
    access.require_able(table, ctx, who)
    bonus = limits.within("A bonus", bonus or 0, -limits.STAT)
    if not luck.panic_intervenes(table, ctx, who):
        table.rules.contest(table, ctx, Effort(who, skill, bonus), Effort(other, against or skill))
