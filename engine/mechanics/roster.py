"""Seating combatants and seeing them off."""

from collections import Counter

from engine import limits
from engine.content.templates import Template
from engine.context import Stage
from engine.errors import RuleError
from engine.events.roster import Added
from engine.gear import carrying
from engine.mechanics import naming
from engine.parsing import names
from engine.state.combatant import COLOURS, Combatant, Kind
from engine.state.facets import Mob, Pool
from engine.state.table import Table


def dismiss(table: Table, ctx: Stage, leaving: list[Combatant]) -> None:
    gone = {who.id for who in leaving}
    table.combatants = [who for who in table.combatants if who.id not in gone]
    table.screamers = [screamer for screamer in table.screamers if screamer not in gone]
    for who in leaving:
        carrying.leave_behind(table, ctx, who)
    for who in table.combatants:
        if who.bond and who.bond.ranger in gone:
            who.kind, who.bond = "henchman", None
    if fight := table.encounter:
        fight.tallies = {key: tally for key, tally in fight.tallies.items() if key not in gone}
        fight.last_turns = {who: at for who, at in fight.last_turns.items() if who not in gone}
        fight.round.dice = [die for die in fight.round.dice if die.who not in gone]
        fight.round.declarations = [d for d in fight.round.declarations if d.who not in gone]


def enlist(
    table: Table,
    ctx: Stage,
    model: Combatant,
    count: int = 1,
    *,
    numbering: bool = False,
    announced: bool = True,
) -> list[Combatant]:
    """Seat `count` copies. With `numbering`, a name that is taken gets a number."""
    require_seats(table, count)
    groups = {names.key(who.group): who.group for who in table.combatants if who.group}
    shown = {who.group for who in table.combatants if model.hidden or not who.hidden}
    known = groups.get(names.key(model.name))
    seen = (who for who in table.combatants if model.hidden or not who.hidden)
    taken = numbering and any(names.key(who.name) == names.key(model.name) for who in seen)
    if count > 1 or taken or (known and known in shown):
        model.group = known if known and known in shown else model.name
        called = naming.numbered(table, ctx, model.group, count, hidden=model.hidden)
    else:
        called = [naming.claim(table, ctx, model.name)]
    recruits = [
        ctx.touch(model.model_copy(update={"id": table.new_id(), "name": name}, deep=True))
        for name in called
    ]
    for who in recruits:
        seat(table, who)
    ranger = table[model.bond.ranger].name if model.bond else None
    heads = model.mob.heads if model.mob else None
    if announced:
        ctx.tell(Added(tuple(called), model.kind, model.hidden, heads, ranger), model)
    return recruits


def seat(table: Table, who: Combatant) -> None:
    if not who.is_foe:
        worn = Counter(c.colour for c in table.combatants if not c.is_foe and not c.hidden)
        # The hidden choose from the far end, so the others' colours show no gap.
        palette = reversed(range(COLOURS)) if who.hidden else range(COLOURS)
        who.colour = min(palette, key=worn.__getitem__)
    carrying.fit(table, who)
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


ENEMY_LOAD = 5
_INITIATIVE = {"foes": 2, "party": 1, "neither": 0}


def from_template(template: Template, kind: Kind) -> Combatant:
    """Its numbers. `outfitting` does the rest."""
    who = Combatant(id=1, name=names.clean(template.name), kind=kind)
    who.initiative, who.load = _INITIATIVE[who.side], ENEMY_LOAD if who.is_foe else 0
    if template.stamina is not None:
        who.stamina = full(limits.within("Stamina", template.stamina, 1))
    for stat, most in (
        ("initiative", limits.INITIATIVE),
        ("load", limits.STAT),
        ("skill", limits.STAT),
        ("ac", limits.STAT),
        ("armour", limits.MOST_ARMOUR),
    ):
        if (value := getattr(template, stat)) is not None:
            setattr(who, stat, limits.within(stat.capitalize(), value, 0, most))
    return who


def band_together(
    model: Combatant, heads: int, extra_tokens: int = 1, *, morale: bool = False
) -> None:
    """Make a mob of this one monster."""
    if heads < 2:
        raise RuleError("A mob needs at least 2 monsters. Give a `count`, or add one on its own.")
    if model.stamina is None:
        raise RuleError("A mob needs Stamina, and {} has none.", model.name)
    each = model.stamina.max
    model.kind, model.initiative = "mob", 2 + limits.within("Extra tokens", extra_tokens, 1, 2)
    model.mob = Mob(heads=limits.within("Count", heads, 2), each=each, morale=morale)
    model.stamina = full(each * (heads if morale else (heads + 1) // 2))
