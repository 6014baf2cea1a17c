"""What divining and the pool share: roll each round, count down, and 1s do not act."""

from abc import abstractmethod
from fractions import Fraction
from math import comb

from engine.context import Stage
from engine.events.turns import Arrival, Order, OrderLine, Standing
from engine.initiative.method import Halt, Method, Up
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.encounter import Die
from engine.state.table import Table


class Countdown(Method):
    @abstractmethod
    def dice_for(self, who: Combatant) -> tuple[int, int]:
        """How many dice someone rolls, and their sides."""

    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        state, fighters = table.fight.round, table.fighters
        self._roll_for(table, ctx, fighters)
        live = _live(table)
        if not live:
            return Halt.END_OF_ROUND
        state.count = max(die.face for die in live)
        # A tie acts together, but one combatant's pair of fives is two turns.
        taken = {die.who: die for die in live if die.face == state.count}
        for die in taken.values():
            die.used = True
        return Up([who for who in fighters if who.id in taken])

    def admit(self, table: Table, ctx: Stage, who: Combatant) -> Arrival:
        if not table.fight.round.opened:
            return "round_start"
        self._roll_for(table, ctx, [who])
        return "rolled" if self.chance_to_come(table, who) else "next_round"

    def order(self, table: Table) -> Order:
        fight, called = table.fight, {who.id: who.name for who in table.fighters}
        acting = set(fight.turn.actors if fight.turn else ())
        lines: dict[tuple[int, Standing], list[str]] = {}
        for die in sorted(fight.round.dice, key=lambda die: (-die.face, not die.used)):
            standing: Standing = "out" if die.face == 1 else "done" if die.used else "coming"
            if die.used and die.face == fight.round.count and die.who in acting:
                standing = "now"
                acting.remove(die.who)
            if die.who in called:
                lines.setdefault((die.face, standing), []).append(called[die.who])
        ranks = ("done", "now", "coming", "out")
        ordered = sorted(lines, key=lambda line: (-line[0], ranks.index(line[1])))
        return Order(tuple(OrderLine(face, tuple(lines[face, how]), how) for face, how in ordered))

    def chances(self, table: Table, among: list[Combatant]) -> list[list[Fraction]]:
        return [
            [Fraction(comb(count, n) * (sides - 1) ** n, sides**count) for n in range(count + 1)]
            for count, sides in map(self.dice_for, among)
        ]

    def chance_to_come(self, table: Table, who: Combatant) -> Fraction:
        if not table.fight.round.opened:
            return 1 - self.chances(table, [who])[0][0]
        return Fraction(any(die.who == who.id for die in _live(table)))

    def _roll_for(self, table: Table, ctx: Stage, fighters: list[Combatant]) -> None:
        state = table.fight.round
        rolled = {die.who for die in state.dice}
        for who in fighters:
            if who.id not in rolled:
                count, sides = self.dice_for(who)
                state.dice += [Die(who=who.id, face=dice.die(ctx.rng, sides)) for _ in range(count)]


def _live(table: Table) -> list[Die]:
    fighting = {who.id for who in table.fighters}
    return [d for d in table.fight.round.dice if d.face > 1 and not d.used and d.who in fighting]
