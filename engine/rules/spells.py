"""Casting a spell, and saying who is caught in one."""

from collections.abc import Sequence
from dataclasses import replace

from engine import limits
from engine.acts import legal
from engine.acts.kinds import Cast
from engine.context import Context
from engine.errors import RuleError
from engine.events.spells import NobodyCaught
from engine.mechanics import access, finding, fitness, verdicts
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.rules import acting
from engine.state.table import Table

_NOBODY = ("none", "nobody", "nothing")


def cast(
    table: Table,
    ctx: Context,
    spell: str | int,
    targets: str | Sequence[int] | None = None,
    cost: int | None = None,
    character: Ref | None = None,
    core: bool = False,
    bonus: int | None = None,
    undoing: str | None = None,
    level: int | None = None,
) -> None:
    rule = legal.rule_for(table, Cast())
    who = fitness.require_active(finding.subject(table, ctx, character, acting=True))
    act = Cast(who.id, cost=cost, core=core, bonus=bonus or 0, undoing=undoing)
    act = act if level is None else replace(act, level=limits.within("A level", level, 0, 9))
    if isinstance(spell, int):
        act = replace(act, using=spell)
    else:
        act = table.rules.cast_of(ctx, access.as_known(table, ctx, who), act, spell)
    if targets is None and rule.aiming(table, act).expected:
        raise RuleError(
            "Whom is {} for? Name them in `targets`, or type `none` for something off the table.",
            rule.blurb(table, act).name,
        )
    acting.do(table, ctx, replace(act, targets=_targets(table, ctx, act, targets)), typed=True)


def catch(table: Table, ctx: Context, fallout_id: int, caught: Sequence[int]) -> None:
    access.require_gm(table, ctx, "say who is near")
    fallout = next((each for each in table.fallout if each.id == fallout_id), None)
    if fallout is None:
        raise RuleError("That has been settled. `/status` shows what is still waiting.")
    table.fallout.remove(fallout)
    among = [fitness.require_present(finding.find(table, ctx, ref)) for ref in caught]
    if living := [who for who in among if not who.dead]:
        verdicts.reach(table, ctx, living, fallout.consequence)
    else:
        ctx.tell(NobodyCaught(fallout.consequence.name))


def _targets(
    table: Table, ctx: Context, act: Cast, typed: str | Sequence[int] | None
) -> tuple[int, ...]:
    if typed is None or (isinstance(typed, str) and names.fold(typed) in _NOBODY):
        return ()
    if not isinstance(typed, str):
        return tuple(finding.find(table, ctx, ref).id for ref in typed)
    if any(c.dead or (c.is_foe and not c.standing) for c in legal.targets(table, act)):
        return (finding.find(table, ctx, typed).id,)  # a list would leave out the corpse
    if legal.rule_for(table, act).aiming(table, act).friendly:  # the caster and the fallen too
        meant = table.living
    else:
        meant = [c for c in table.combatants if c.id != act.who and c.present and c.standing]
    return tuple(each.id for each in finding.find_each(table, ctx, typed, meant))
