"""Someone's standing orders, for whoever controls them."""

from dataclasses import dataclass

from engine.acts import legal, standing
from engine.acts.gate import AHEAD
from engine.acts.kinds import Deed
from engine.context import Context
from engine.events.base import Person, person
from engine.mechanics import access, finding
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.orders import Tactic
from engine.state.table import Table


@dataclass(frozen=True)
class Standing:
    who: Person
    is_foe: bool
    group: str | None
    tactic: Tactic
    target: str | None
    automatic: bool
    among: tuple[Person, ...]  # who could be the tactic's target
    plan: str | None


def standing_orders(table: Table, ctx: Context, ref: Ref | None) -> Standing:
    who = finding.subject(table, ctx, ref)
    tactic = who.tactic or Tactic(name="attack" if who.is_foe else "manual")
    target, opposed = table.get(tactic.target), tactic.name != "guard"
    others = (each for each in table.living if each is not who)
    among = (each for each in others if (each.opposes(who) if opposed else each.side == who.side))
    return Standing(
        person(who),
        who.is_foe,
        who.group,
        tactic,
        target.name if target and not target.hidden else None,
        standing.is_automatic(table, who),
        tuple(map(person, among)) if tactic.name in ("attack", "guard", "support") else (),
        _plan_of(table, ctx, who),
    )


def in_words(table: Table, act: Deed) -> str:
    name = legal.rule_for(table, act).blurb(table, act).name
    at = [table[each].name for each in act.targets]
    return f"{name} → {names.listed(at, most=4)}" if at else name


def _plan_of(table: Table, ctx: Context, who: Combatant) -> str | None:
    if who.plan is None:
        return None
    if who.veil and not access.sees_behind(table, ctx, who):
        return "there is one"
    if legal.refusal(table, who.plan.act, AHEAD):
        return "one that cannot be followed as things stand"
    return in_words(table, who.plan.act)
