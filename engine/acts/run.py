"""Playing acts until a person is needed, settling the table after each."""

from collections.abc import Iterable

from engine import limits
from engine.acts import perform, settle, standing
from engine.acts.kinds import Declare, Deed, Draw, Pick
from engine.context import Stage
from engine.initiative import cycle, method_of
from engine.state.combatant import Combatant
from engine.state.table import Table

_MOST_ACTS_A_TURN = 12  # with its draw, its Luck tests, and rounds in which nobody came up
_DRAW = Draw()


class Run:
    def __init__(self, table: Table, ctx: Stage, since: int, stand_ins: Iterable[int] = ()) -> None:
        """`since` is the table's serial before the move. `stand_ins` are played this once."""
        self._table, self._ctx, self._since = table, ctx, since
        self._stand_ins = set(stand_ins)
        self._played: set[tuple[int, int]] = set()  # each turn, with its actor
        self._weighed = 0  # the serial up to which offers have been passed over

    @property
    def turns(self) -> int:
        return len(self._played)

    def has_played(self, who: Combatant) -> bool:
        return any(actor == who.id for _, actor in self._played)

    def play(self, most_turns: int = limits.RUN) -> bool:
        """Returns whether it did anything."""
        table, ctx, fight = self._table, self._ctx, self._table.fight
        fight.stalled, acted = False, False
        for _ in range((most_turns + 1) * _MOST_ACTS_A_TURN):
            act = self._answer() or self._between() or self._next(most_turns)
            if act is None:
                return acted
            if ctx.work > limits.EASY_WORK and isinstance(act, Draw | Declare):
                break
            turn = fight.turn
            perform.perform(table, ctx, act)
            settle.settle(table, ctx)
            acted = True
            if fight.turn is not turn:
                self._stand_ins.clear()
        fight.stalled = True
        return acted

    def _answer(self) -> Deed | None:
        """An offer is weighed once. It is not taken up because later blows have made it count."""
        table = self._table
        if not (table.openings or table.luck_tests):
            return None
        act = standing.answer(table, self._stand_ins, self._weighed)
        if act is None:
            self._weighed = table.serial
        return act

    def _between(self) -> Deed | None:
        table, ctx = self._table, self._ctx
        for who in table.rules.interlopers(table):
            if not self._is_played(who) or ctx.needs_gm or cycle.beaten(table) or self._hold():
                continue
            if act := standing.between_turns(table, ctx, who):
                ctx.playing = True
                return act
            table.rules.forgo(who)
        return None

    def _next(self, most_turns: int) -> Deed | None:
        table, ctx, fight = self._table, self._ctx, self._table.fight
        if ctx.playing and self._hold():
            return None
        awaited = method_of(table).awaited(table)
        waiting = [] if awaited else self._waiting()
        testing = [test.who for test in table.luck_tests if test.this_turn]
        who = awaited or self._first_to_act(waiting, testing)
        if who is None and (waiting or testing or not ctx.playing):
            return None
        if awaited and not (awaited.plan or self._is_played(awaited)):
            return None
        if ctx.needs_gm or cycle.beaten(table) or (not ctx.playing and self._hold()):
            return None
        if who is None:
            return _DRAW
        if awaited:
            ctx.playing = True
            return standing.declaration(table, ctx, awaited)
        assert fight.turn
        if (fight.turn.id, who.id) not in self._played and self.turns >= most_turns:
            fight.stalled = True
            return None
        if not fight.turn.actors:
            return Pick(who.id)
        return self._act_of(who) or self._next(most_turns)

    def _act_of(self, who: Combatant) -> Deed | None:
        table, ctx, turn = self._table, self._ctx, self._table.turn
        assert turn
        act = standing.by_plan(table, ctx, who) if self._has_plan(who) else None
        if act is None and self._is_played(who):
            act = standing.by_tactic(table, ctx, who)
            if act is None:
                turn.stuck.append(who.id)
        if act is None:
            ctx.show_turn = True
        else:
            self._played.add((turn.id, who.id))
            ctx.playing = True
        return act

    def _waiting(self) -> list[Combatant]:
        """Who has still to act. On an enemy token, it is whoever would take it."""
        table, turn = self._table, self._table.turn
        if turn is None or turn.actors:
            return cycle.yet_to_act(table)
        who = cycle.longest_waiting(table)
        return [who] if who else []

    def _first_to_act(self, waiting: list[Combatant], testing: list[int]) -> Combatant | None:
        """Of those who need no person."""
        turn = self._table.turn
        for who in waiting:
            free = turn and who.id not in turn.stuck and who.id not in testing
            if free and (self._has_plan(who) or self._is_played(who)):
                return who
        return None

    def _has_plan(self, who: Combatant) -> bool:
        turn = self._table.turn
        return who.plan is not None and turn is not None and turn.id > who.plan.after

    def _is_played(self, who: Combatant) -> bool:
        entrusted = who.id in self._stand_ins or who.id in self._table.fight.round.entrusted
        return entrusted or standing.is_automatic(self._table, who)

    def _hold(self) -> bool:
        """Wait for whatever this move has raised that a person's answer would change."""
        table, fight = self._table, self._table.fight
        if not (table.openings or table.luck_tests or table.fallout or fight.holds):
            return False
        fight.holds = [
            each for each in pressing(table) if each > self._since or each in fight.holds
        ]
        return bool(fight.holds)


def pressing(table: Table) -> list[int]:
    """The offers, tests and questions that are worth stopping play for."""
    found = [
        opening.id
        for opening in table.openings
        if not standing.is_automatic(table, table[opening.who])
        if standing.is_decisive(table, opening)
    ]
    found += [
        test.id
        for test in table.luck_tests
        if not (test.veiled or test.this_turn) and table[test.who].present and test.at_stake.matter
    ]
    return found + [fallout.id for fallout in table.fallout]
