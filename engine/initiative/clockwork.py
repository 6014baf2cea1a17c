"""Clockwork: roll a d20 once, and act once a round in that order."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction

from engine.context import Stage
from engine.events.turns import Arrival, Order, OrderLine, Standing, WentLast
from engine.initiative.method import Halt, Method, Up
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.encounter import Encounter, Place
from engine.state.table import Table

_ONE_TURN = (Fraction(0), Fraction(1))


class Clockwork(Method):
    tells_delay = WentLast

    def step(self, table: Table, ctx: Stage) -> Up | Halt:
        fight = table.fight
        if not fight.round.reached:
            here = {who.id for who in table.combatants}
            fight.places = [place for place in fight.places if place.who in here]
            _roll_for(table, ctx, table.fighters)
        for index, who in _to_come(table):
            fight.round.reached = index + 1
            return Up([who])
        return Halt.END_OF_ROUND

    def admit(self, table: Table, ctx: Stage, who: Combatant) -> Arrival:
        fight = table.fight
        if not (fight.places or fight.round.opened):
            return "round_start"
        _roll_for(table, ctx, [who])
        return "placed" if self.chance_to_come(table, who) else "next_round"

    def can_delay(self, table: Table) -> bool:
        """Once a round, and only with someone to wait for."""
        fight = table.fight
        return 0 < fight.round.reached <= len(fight.places) and any(_to_come(table))

    def put_back(self, table: Table) -> None:
        table.fight.round.delayed += [who.id for who in table.actors]

    def order(self, table: Table) -> Order:
        """Lines are numbered by rank, since an enemy's total would hint at its Dexterity."""
        fight, shown = table.fight, {who.id: who for who in table.fighters}
        places = {place.who: place for place in fight.places}
        # Someone who has delayed is listed only where they now stand.
        indices = {who: index for index, who in enumerate([*places, *fight.round.delayed])}
        ranks: dict[int, int] = {}
        lines: dict[tuple[int, Standing, int | None, bool], list[str]] = {}
        for who, place in places.items():
            if who in shown:
                ranks.setdefault(place.roller, len(ranks) + 1)
        for who in sorted(shown.keys() & places.keys(), key=indices.__getitem__):
            total = None if shown[who].guarded else places[who].total
            standing, late = _standing(fight, who, indices[who]), indices[who] >= len(places)
            line = ranks[places[who].roller], standing, total, late
            lines.setdefault(line, []).append(shown[who].name)
        return Order(
            tuple(
                OrderLine(rank, tuple(called), standing, rolled=total, delayed=late)
                for (rank, standing, total, late), called in lines.items()
            )
        )

    def chances(self, table: Table, among: list[Combatant]) -> list[list[Fraction]]:
        return [list(_ONE_TURN) for _ in among]

    def chance_to_come(self, table: Table, who: Combatant) -> Fraction:
        fight = table.fight
        queue = [*(place.who for place in fight.places), *fight.round.delayed]
        return Fraction(not fight.round.reached or who.id in queue[fight.round.reached :])


def _to_come(table: Table) -> Iterator[tuple[int, Combatant]]:
    """The rest of the order and then those who delayed, looked up only as they are wanted."""
    places, state = table.fight.places, table.fight.round
    for index in range(state.reached, len(places) + len(state.delayed)):
        late = index - len(places)
        who = table.get(places[index].who if late < 0 else state.delayed[late])
        if who and who.fights:
            yield index, who


def _standing(fight: Encounter, who: int, index: int) -> Standing:
    if fight.turn and who in fight.turn.actors:
        return "now"
    if index >= fight.round.reached:
        return "coming"
    return "done" if who in fight.round.turns else "out"


def _roll_for(table: Table, ctx: Stage, fighters: list[Combatant]) -> None:
    """Give a place to each who has none: the last of their group's, or one that they roll."""
    fight = table.fight
    placed = {place.who: place for place in fight.places}
    newcomers = [who for who in fighters if who.id not in placed]
    if not newcomers:
        return
    groups = {
        (who.group, who.is_foe): placed[who.id] for who in table.combatants if who.id in placed
    }
    for who in newcomers:
        if who.group and (mate := groups.get((who.group, who.is_foe))):
            place = Place(who=who.id, total=mate.total, roller=mate.roller)
            index = 1 + max(i for i, each in enumerate(fight.places) if each.roller == mate.roller)
        else:
            total = dice.die(ctx.rng, 20) + table.rules.initiative_bonus(who)
            place = groups[who.group, who.is_foe] = Place(who=who.id, total=total, roller=who.id)
            index = _slot(fight.places, ctx, total)
        fight.places.insert(index, place)
        if index < fight.round.reached:
            fight.round.reached += 1


def _slot(places: list[Place], ctx: Stage, total: int) -> int:
    """Where a total goes. Among equals a die decides, 1 for first, and splits no group."""
    first = bisect_left(places, -total, key=lambda place: -place.total)
    last = bisect_right(places, -total, key=lambda place: -place.total)
    if first == last:
        return first
    between = (i for i in range(first + 1, last) if places[i].roller != places[i - 1].roller)
    gaps = [first, *between, last]
    return gaps[dice.die(ctx.rng, len(gaps)) - 1]
