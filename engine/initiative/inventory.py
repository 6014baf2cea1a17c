"""Inventory initiative: declare from the lowest IV up, then resolve from the highest down."""

from collections.abc import Iterable
from fractions import Fraction

from engine.context import Stage
from engine.events.declare import PassedOver
from engine.events.turns import Arrival, Order, OrderLine, Standing
from engine.initiative.method import Halt, Method, Up
from engine.state.combatant import Combatant
from engine.state.table import Table

_WORK_OF_A_LOAD = 6
_WORK_OF_AN_ITEM = 4


class ByInventory(Method):
    declares = True

    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        state = table.fight.round
        ctx.spend(work_of_ordering(table))
        if awaited := self.awaited(table):
            state.passed.append(awaited.id)
            ctx.tell(PassedOver(awaited.name))
            return Halt.WAIT
        if not state.opened and undeclared(table):
            return Halt.WAIT
        coming = self.upcoming(table)
        if not coming:
            return Halt.END_OF_ROUND
        state.resolved.append(coming[0].id)
        return Up(coming[:1], idle=coming[0].id in state.passed)

    def awaited(self, table: Table) -> Combatant | None:
        state = table.fight.round
        if not state.opened or state.resolved:
            return None
        return next(iter(undeclared(table)), None)

    def upcoming(self, table: Table) -> list[Combatant]:
        state = table.fight.round
        spells = {d.who: number for number, d in enumerate(state.declarations, 1) if d.magic}
        coming = _by_iv(who for who in table.fighters if who.id not in state.resolved)
        return sorted(coming, key=lambda who: (who.id in spells, -spells.get(who.id, 0)))

    def admit(self, table: Table, ctx: Stage, who: Combatant) -> Arrival:
        if not self.chance_to_come(table, who):
            return "next_round"
        return "order" if table.fight.round.resolved else "declare"

    def order(self, table: Table) -> Order:
        state, acting = table.fight.round, table.actors
        declared = {declaration.who: declaration for declaration in state.declarations}
        shown = {who.id: who for who in table.combatants if who.present}
        done = [shown[who] for who in state.resolved if who in shown]
        awaited = self.awaited(table)
        places = []
        for who in done + self.upcoming(table):
            standing: Standing = "done" if who.id in state.resolved else "coming"
            if who is awaited or any(who is actor for actor in acting):
                standing = "now"
            elif who.id in state.passed or (standing == "coming" and who.incapacity):
                standing = "out"
            said = declared.get(who.id)
            action, magic = (said.action, said.magic) if said else (None, False)
            places.append(OrderLine(who.iv, (who.name,), standing, action, magic))
        return Order(tuple(places) if state.opened else ())

    def chances(self, table: Table, among: list[Combatant]) -> list[list[Fraction]]:
        return [[Fraction(0), Fraction(1)] for _ in among]

    def chance_to_come(self, table: Table, who: Combatant) -> Fraction:
        state = table.fight.round
        return Fraction(who.id not in state.resolved and who.id not in state.passed)


def undeclared(table: Table) -> list[Combatant]:
    """Who has still to declare, in the order they are asked."""
    state = table.fight.round
    settled = {*state.passed, *state.resolved, *(d.who for d in state.declarations)}
    left = (who for who in table.fighters if who.id not in settled)
    return _by_iv(who for who in left if who.standing and not who.incapacity)[::-1]


def work_of_ordering(table: Table) -> int:
    """Each declaration and each turn weighs everyone's load afresh, several times."""
    return sum(_WORK_OF_A_LOAD + _WORK_OF_AN_ITEM * len(who.items) for who in table.combatants)


def _by_iv(people: Iterable[Combatant]) -> list[Combatant]:
    """The order of resolving, magic aside. The sort is stable, so joining order breaks ties."""
    return sorted(people, key=lambda who: (who.burden() == "immobilised", -who.iv, who.is_foe))
