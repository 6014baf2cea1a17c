"""Declaring an action, in the inventory method."""

from collections.abc import Iterable

from engine.acts.gate import Leeway
from engine.acts.kinds import Declare
from engine.acts.rule import ActRule, Blurb
from engine.context import Stage
from engine.errors import RuleError
from engine.events.declare import Declared
from engine.initiative import inventory, method_of
from engine.mechanics import fitness
from engine.state.combatant import Combatant
from engine.state.encounter import Declaration
from engine.state.table import Table


class Declaring(ActRule[Declare]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Declare]:
        return [Declare(who.id)] if table.encounter and method_of(table).declares else ()

    def check(self, table: Table, act: Declare, leeway: Leeway) -> None:
        require_declarations(table)
        for who in (act.who, *act.also):
            _require_able(table, table[who], leeway)

    def perform(self, table: Table, ctx: Stage, act: Declare) -> None:
        state, ids = table.fight.round, (act.who, *act.also)
        ctx.spend(inventory.work_of_ordering(table))
        was_open, state.opened = state.opened, True
        state.passed = [who for who in state.passed if who not in ids]
        state.declarations = [old for old in state.declarations if old.who not in ids]
        state.declarations += [Declaration(who=n, action=act.action, magic=act.magic) for n in ids]
        ctx.tell(Declared(tuple(table[who].name for who in ids), act.action, act.magic))
        # An early declaration is one line: whoever is awaited has been asked already.
        ctx.show_turn |= not state.resolved and not (was_open and inventory.undeclared(table))

    def blurb(self, table: Table, act: Declare) -> Blurb:
        return Blurb("Declare", about=act.action)


def require_declarations(table: Table) -> None:
    if not method_of(table).declares:
        raise RuleError("Only the `inventory` method has declarations. Here, use `/draw`.")


def _require_able(table: Table, who: Combatant, leeway: Leeway) -> None:
    state = table.fight.round
    if fitness.require_active(who).initiative == 0:
        raise RuleError("{} has Initiative 0, and does not fight.", who.name)
    if who.incapacity:
        cause = "a madness" if who.incapacity.veiled else who.incapacity.name
        raise RuleError("{} is losing turns to {}.", who.name, cause)
    if who.id in state.resolved:
        raise RuleError("{} has had their turn this round.", who.name)
    if leeway.fiat:
        return
    if who.id in state.passed:
        raise RuleError("{} was passed over. Only the GM can declare for them now.", who.name)
    if any(declaration.who == who.id for declaration in state.declarations):
        raise RuleError("{} has declared. That is final, unless the GM changes it.", who.name)
