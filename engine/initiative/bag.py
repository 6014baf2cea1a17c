"""The token bag. It is a multiset picked from at each draw, so no future order exists to leak."""

from fractions import Fraction
from functools import lru_cache

from engine.context import Stage
from engine.events.turns import Arrival, Order, Passed
from engine.initiative import tokens
from engine.initiative.method import Halt, Method, Up
from engine.initiative.tokens import Holding
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.encounter import ENEMIES
from engine.state.table import Table


class Bag(Method):
    has_tokens = True

    def shared(self, table: Table) -> bool:
        fixed = table.fight.round.shared
        return table.settings.enemy_tokens == "shared" if fixed is None else fixed

    def holdings(self, table: Table) -> list[Holding]:
        return tokens.holdings(table, shared=self.shared(table))

    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        state, held = table.fight.round, self.holdings(table)
        state.shared = self.shared(table)
        state.enemy_cap = tokens.enemy_cap(table, held)
        pooled = table.enemies if state.shared else []
        for who in pooled:
            if who.initiative > state.enemy_tokens.get(who.id, 0):
                state.enemy_tokens[who.id] = who.initiative
        while holding := self._pull(table, ctx, held):
            if holding.who is None and pooled:
                return Up(pooled, shared=True)
            if holding.who is None:
                ctx.tell(Passed(None, "nobody"))
            elif holding.drawn > holding.turns:
                ctx.tell(Passed(holding.who.name, "spent"))
            else:
                riders = [
                    who
                    for who in table.combatants
                    if who.bond and who.fights
                    if table.rules.carrier(table, who) is holding.who and who.id not in state.turns
                ]
                return Up([holding.who, *(riders if holding.drawn == 1 else [])])
        return Halt.END_OF_ROUND

    def _pull(self, table: Table, ctx: Stage, held: list[Holding]) -> Holding | None:
        """Take one token. The first in the bag is End of Round, which gives None."""
        left = [holding.left for holding in held]
        index = dice.die(ctx.rng, 1 + sum(left)) - 2
        if index < 0:
            return None
        at = 0
        while index >= left[at]:
            index -= left[at]
            at += 1
        holding = held[at]
        table.fight.round.drawn.append((holding.id, self.which_token(table, holding, index)))
        holding.drawn += 1
        return holding

    def which_token(self, table: Table, holding: Holding, index: int) -> int:
        return holding.drawn  # in a bag they are all alike

    def admit(self, table: Table, ctx: Stage, who: Combatant) -> Arrival:
        if not self.chance_to_come(table, who):
            return "next_round"
        if table.rules.carrier(table, who):
            return "with_ranger"
        return "shared" if who.kind == "enemy" and self.shared(table) else "tokens"

    def can_delay(self, table: Table) -> bool:
        return bool(table.fight.round.drawn)

    def put_back(self, table: Table) -> None:
        table.fight.round.drawn.pop()

    def order(self, table: Table) -> Order:
        colours = {who.id: None if who.is_foe else who.colour for who in table.combatants}
        colours[ENEMIES] = None
        return Order(
            drawn=tuple([colours[who] for who, _ in table.fight.round.drawn if who in colours]),
            left=1 + sum(holding.left for holding in self.holdings(table)),
        )

    def chances(self, table: Table, among: list[Combatant]) -> list[list[Fraction]]:
        held = {holding.id: holding for holding in self.holdings(table)}
        result = []
        for who in among:
            holding, turns = self._source(table, held, who)
            result.append(list(_chances(holding.tokens, turns)))
        return result

    def chance_to_come(self, table: Table, who: Combatant) -> Fraction:
        held = {holding.id: holding for holding in self.holdings(table)}
        holding, turns = self._source(table, held, who)
        return Fraction(holding.left if holding.drawn < turns else 0, holding.left + 1)

    def _source(
        self, table: Table, held: dict[int, Holding], who: Combatant
    ) -> tuple[Holding, int]:
        """The tokens that give someone turns, and how many turns they can give."""
        if ranger := table.rules.carrier(table, who):
            return held[ranger.id], 1
        holding = held.get(who.id) or held[ENEMIES]
        return holding, holding.turns


@lru_cache(maxsize=256)
def _chances(count: int, turns: int) -> tuple[Fraction, ...]:
    """End of Round is as likely to fall in any one gap between these tokens as another."""
    gap, most = Fraction(1, count + 1), min(turns, count)
    return (gap,) * most + (1 - gap * most,)
