"""Seating combatants and seeing them off."""

from collections import Counter

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.roster import Added, Briefed
from engine.mechanics import gear, naming
from engine.parsing import names
from engine.state.combatant import COLOURS, Combatant, Pool
from engine.state.table import Table
from engine.views import sheets


def dismiss(table: Table, ctx: Context, leaving: list[Combatant]) -> None:
    gone = {who.id for who in leaving}
    table.combatants = [who for who in table.combatants if who.id not in gone]
    table.screamers = [screamer for screamer in table.screamers if screamer not in gone]
    for who in leaving:
        gear.leave_behind(table, ctx, who)
    for who in table.combatants:
        if who.bond and who.bond.ranger in gone:
            who.kind, who.bond = "henchman", None
    if fight := table.encounter:
        fight.tallies = {key: tally for key, tally in fight.tallies.items() if key not in gone}
        fight.round.dice = [die for die in fight.round.dice if die.who not in gone]
        fight.round.declarations = [d for d in fight.round.declarations if d.who not in gone]


def enlist(table: Table, ctx: Context, template: Combatant, count: int) -> None:
    groups = {names.key(who.group): who.group for who in table.combatants if who.group}
    shown = {who.group for who in table.combatants if template.hidden or not who.hidden}
    known = groups.get(names.key(template.name))
    if count > 1 or (known and known in shown):
        template.group = known if known and known in shown else template.name
        called = naming.numbered(table, ctx, template.group, count, hidden=template.hidden)
    else:
        called = [naming.claim(table, ctx, template.name)]
    recruits = [
        template.model_copy(update={"id": table.new_id(), "name": name}, deep=True)
        for name in called
    ]
    for who in recruits:
        seat(table, who)
    ctx.discreet |= template.hidden
    ranger = table[template.bond.ranger].name if template.bond else None
    heads = template.mob.heads if template.mob else None
    ctx.tell(Added(tuple(called), template.kind, template.hidden, heads, ranger), template)
    if ctx.discreet:
        ctx.tell(Briefed(tuple(sheets.sheet(table, c, gm=True) for c in recruits)), to=Audience.GMS)


def seat(table: Table, who: Combatant) -> None:
    if not who.is_foe:
        worn = Counter(c.colour for c in table.combatants if not c.is_foe and not c.hidden)
        # The hidden choose from the far end, so the others' colours show no gap.
        palette = reversed(range(COLOURS)) if who.hidden else range(COLOURS)
        who.colour = min(palette, key=worn.__getitem__)
    table.combatants.append(who)


def require_seats(table: Table, more: int) -> None:
    if len(table.combatants) + more > limits.COMBATANTS:
        raise RuleError(
            "A table holds {} combatants at most. Use `/combatant remove`, or `/combatant mob` "
            "for a horde.",
            limits.COMBATANTS,
        )


def full(value: int | None) -> Pool | None:
    return None if value is None else Pool(now=value, max=value)
