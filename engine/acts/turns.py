"""The acts that move the turn on, and those that any game's turn can be spent on."""

from collections.abc import Iterable

from engine.acts import gate
from engine.acts.gate import Leeway
from engine.acts.kinds import Answer, Delay, Draw, EndTurn, GetUp, Pick
from engine.acts.rule import ActRule, Blurb
from engine.context import Stage
from engine.errors import RuleError
from engine.events.attack import GotUp
from engine.events.luck import LuckCalled, prompt
from engine.initiative import cycle
from engine.mechanics import conditions, luck, veil, verdicts
from engine.state.combatant import Combatant
from engine.state.table import LuckTest, Table


class Drawing(ActRule[Draw]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Draw]:
        return [Draw()] if table.encounter and table.turn is None else ()

    def check(self, table: Table, act: Draw, leeway: Leeway) -> None:
        table.fight  # noqa: B018  (it refuses if there is none)

    def perform(self, table: Table, ctx: Stage, act: Draw) -> None:
        cycle.advance(table, ctx)

    def blurb(self, table: Table, act: Draw) -> Blurb:
        return Blurb("Draw")


class EndingTurn(ActRule[EndTurn]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[EndTurn]:
        return [EndTurn(who.id)]

    def check(self, table: Table, act: EndTurn, leeway: Leeway) -> None:
        gate.require_turn(table, table[act.who])

    def perform(self, table: Table, ctx: Stage, act: EndTurn) -> None:
        who = table[act.who]
        cycle.pick_if_unpicked(table, ctx, who)
        if any(other is not who for other in cycle.yet_to_act(table)):
            assert table.turn
            table.turn.done.append(who.id)
            table.turn.committed = ctx.show_turn = True
        else:
            cycle.advance(table, ctx)

    def blurb(self, table: Table, act: EndTurn) -> Blurb:
        return Blurb("End the turn")


class Picking(ActRule[Pick]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Pick]:
        return [Pick(who.id)] if table.turn and who.id not in table.turn.actors else ()

    def check(self, table: Table, act: Pick, leeway: Leeway) -> None:
        who = table[act.who]
        if not (table.turn and cycle.is_candidate(table.turn, who)):
            raise RuleError("{} cannot take this turn now. `/status` has a fresh menu.", who.name)

    def perform(self, table: Table, ctx: Stage, act: Pick) -> None:
        cycle.pick(table, ctx, table[act.who])
        ctx.show_turn = True

    def blurb(self, table: Table, act: Pick) -> Blurb:
        return Blurb("Take the token")


class Delaying(ActRule[Delay]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Delay]:
        return [Delay(who.id)] if gate.has_turn(table, who) else ()

    def check(self, table: Table, act: Delay, leeway: Leeway) -> None:
        if table.turn is None:
            raise RuleError("You cannot delay now. {}", gate.whose_turn(table))
        if not cycle.can_delay(table):
            raise RuleError("This turn is under way, so it cannot be put off. Use `/draw`.")
        if any(test.this_turn for test in table.luck_tests):
            raise RuleError("A Luck test comes first. Use `/luck`.")

    def perform(self, table: Table, ctx: Stage, act: Delay) -> None:
        cycle.delay(table, ctx)

    def blurb(self, table: Table, act: Delay) -> Blurb:
        return Blurb("Delay", about="act later")


class GettingUp(ActRule[GetUp]):
    serves = frozenset()

    def ideas(self, table: Table, who: Combatant) -> Iterable[GetUp]:
        return [GetUp(who.id)] if who.prone else ()

    def check(self, table: Table, act: GetUp, leeway: Leeway) -> None:
        who = table[act.who]
        if not who.prone:
            raise RuleError("{} is not knocked down.", who.name)
        gate.require_action(table, who, "get up", leeway)

    def perform(self, table: Table, ctx: Stage, act: GetUp) -> None:
        who = table[act.who]
        if gate.begin(table, ctx, who):
            cycle.spend_action(table, who)
            conditions.stand_up(who)
            ctx.tell(GotUp(who.name))

    def blurb(self, table: Table, act: GetUp) -> Blurb:
        return Blurb("Get up")


class Answering(ActRule[Answer]):
    def ideas(self, table: Table, who: Combatant) -> Iterable[Answer]:
        waiting = (test for test in table.luck_tests if test.who == who.id)
        return [
            Answer(who.id, test=test.id, decline=no) for test in waiting for no in (False, True)
        ]

    def check(self, table: Table, act: Answer, leeway: Leeway) -> None:
        if waiting_test(table, act.test).who != act.who:
            raise RuleError("That Luck test is someone else's.")

    def perform(self, table: Table, ctx: Stage, act: Answer) -> None:
        test, who = waiting_test(table, act.test), table[act.who]
        if act.decline:
            verdicts.decline(table, ctx, test)
        else:
            with veil.behind(table, ctx, who, test.veiled):
                verdicts.settle(table, ctx, test, luck.try_luck(ctx, who, test.about))
        if rest := [each for each in table.luck_tests if test.call and each.call == test.call]:
            ctx.tell(LuckCalled(tuple(prompt(table, each) for each in rest), fresh=False))

    def blurb(self, table: Table, act: Answer) -> Blurb:
        return Blurb("Decline" if act.decline else "Test Luck")


def waiting_test(table: Table, test_id: int) -> LuckTest:
    for test in table.luck_tests:
        if test.id == test_id:
            return test
    raise RuleError("That Luck test is over. `/status` shows what is still waiting.")
