"""The turn cycle that every method shares: open a turn, close it, end the round."""

from collections.abc import Iterable
from typing import Literal

from engine import limits
from engine.context import Stage
from engine.events.base import Audience
from engine.events.encounter import MethodChanged
from engine.events.turns import Passed, RoundEnded, StoppedShort
from engine.initiative import method_of
from engine.initiative.method import Halt, Up
from engine.mechanics import health, upkeep, verdicts
from engine.state.combatant import Combatant, Side
from engine.state.condition import Condition
from engine.state.encounter import Encounter, Round, Tally, Turn
from engine.state.table import Table

_WORK_OF_A_FIGHTER = 8


def advance(table: Table, ctx: Stage) -> None:
    """Go on until there is a real turn, a wait for declarations, End of Round, or work enough."""
    fight, method = table.fight, method_of(table)
    fight.stamp, ctx.drew, ctx.show_turn = table.new_id(), True, True
    fight.holds, fight.stalled = [], False
    while True:
        _close_turn(table, ctx)
        if ctx.work > limits.EASY_WORK:
            ctx.tell(StoppedShort())
            return
        ctx.spend(
            _WORK_OF_A_FIGHTER * len(table.combatants)
            + len(fight.round.dice)
            + len(fight.round.drawn)
        )
        step = method.step(table, ctx)
        fight.round.opened = True
        if step is Halt.END_OF_ROUND:
            _end_round(table, ctx)
        if isinstance(step, Halt) or _open_turn(table, ctx, step):
            return


def candidates(table: Table) -> list[Combatant]:
    """Whom the GM may pick for the open enemy token."""
    turn = table.turn
    if turn is None or not turn.shared:
        return []
    return [] if turn.committed else [who for who in table.enemies if not who.incapacity]


def is_candidate(turn: Turn, who: Combatant) -> bool:
    open_token = turn.shared and not turn.committed
    return open_token and who.kind == "enemy" and who.fights and not who.incapacity


def pick(table: Table, ctx: Stage, who: Combatant) -> None:
    turn = table.fight.turn
    assert turn
    turn.actors = [who.id]
    upkeep.reach_turn(table, ctx, turn.actors)
    _begin(table, ctx, turn, who)


def pick_if_unpicked(table: Table, ctx: Stage, who: Combatant) -> bool:
    """Acting with an enemy on an enemy token is as good as picking it. Returns whether it was."""
    turn = table.turn
    if turn is None or who.id in turn.actors or not is_candidate(turn, who):
        return False
    pick(table, ctx, who)
    return True


def hindrance(table: Table, who: Combatant) -> str | None:
    """Why someone cannot take an action just now."""
    turn = table.turn
    if not who.standing:
        return "they are down"
    if cause := _incapacity_now(turn, who):
        return f"they are losing turns to {'a madness' if cause.veiled else cause.name}"
    if turn and who.id in turn.barred:
        return "their madness has taken this turn"
    if turn and who.id in turn.busy:
        return "they have spent this turn's action"
    if any(test.who == who.id and test.this_turn for test in table.luck_tests):
        return "they must test their Luck first, with /luck"
    return None


def _incapacity_now(turn: Turn | None, who: Combatant) -> Condition | None:
    """A madness that takes the next turn leaves the one in which it struck."""
    for condition in who.conditions:
        fresh = turn and condition.id > turn.id
        spared = fresh and condition.source == "madness" and condition.until == "turns"
        if condition.loses_turns and not spared:
            return condition
    return None


def spend_action(table: Table, who: Combatant) -> bool:
    """Mark someone as having acted. True if they had taken aim on an earlier turn."""
    turn = table.turn
    if turn is None or who.id not in turn.actors:
        return False
    aimed, who.aiming = who.aiming and who.id not in turn.finished, False
    turn.committed = True
    turn.finished = sorted({*turn.finished, who.id})
    return aimed


def yet_to_act(table: Table) -> list[Combatant]:
    turn = table.fight.turn
    if turn is None:
        return []
    return [
        who
        for who in table.actors or candidates(table)
        if who.id not in turn.done and who.id not in turn.barred
        if who.id not in turn.finished or table.rules.has_more(table, who)
        if who.standing and not _incapacity_now(turn, who)
    ]


def longest_waiting(table: Table) -> Combatant | None:
    """Who takes a shared token unless the GM says otherwise."""
    last = table.fight.last_turns
    return min(candidates(table), key=lambda who: last.get(who.id, 0), default=None)


def beaten(table: Table) -> Literal["foes", "party"] | None:
    """The side that has people here, and none of them standing."""
    # Enemies are mostly seated last, so each search soon ends.
    foes = _stands(reversed(table.combatants), "foes")
    if not foes:
        return None if foes is None else "foes"
    return "party" if _stands(table.combatants, "party") is False else None


def _stands(among: Iterable[Combatant], side: Side) -> bool | None:
    """None if that side has nobody here."""
    found = None
    for who in among:
        if who.side == side and who.present:
            if who.standing and (who.is_foe or who.initiative):
                return True
            found = False
    return found


def can_delay(table: Table) -> bool:
    turn = table.fight.turn
    return turn is not None and not turn.committed and method_of(table).can_delay(table)


def delay(table: Table, ctx: Stage) -> None:
    ctx.tell(method_of(table).tells_delay(table.actors[0].name if table.actors else "The enemy"))
    put_back(table)
    advance(table, ctx)


def put_back(table: Table) -> None:
    """Take back the open turn, as if it had not come yet."""
    method_of(table).put_back(table)
    table.fight.turn = None


def _open_turn(table: Table, ctx: Stage, up: Up) -> bool:
    """Begin a turn. False if it turns out that nobody can take it."""
    turn = table.fight.turn = Turn(id=table.new_id(), shared=up.shared)
    if up.shared:
        if stunned := all(who.incapacity for who in up.actors):
            ctx.tell(Passed(None, "lost"))
        return not stunned
    upkeep.reach_turn(table, ctx, {who.id for who in up.actors})
    idle: list[Combatant] = []
    able: list[Combatant] = []
    for who in up.actors:
        table.rules.come_up(table, ctx, who)
        cause = who.incapacity if who.standing and not up.idle else None
        (idle if cause or up.idle or not who.standing else able).append(who)
        if cause:
            upkeep.lose_turn(ctx, who, cause)
            turn.committed = True
    _count_turn(table, ctx, turn, idle)
    for who in able:
        turn.actors.append(who.id)
        _begin(table, ctx, turn, who)
    return any(who.standing for who in table.actors)


def _begin(table: Table, ctx: Stage, turn: Turn, who: Combatant) -> None:
    told = len(ctx.events)
    if turn.actors[0] == who.id:
        ctx.turn_began = told
    upkeep.begin_turn(table, ctx, who)
    asked = [test for test in table.luck_tests if test.who == who.id and test.this_turn]
    seen = any(event.audience is Audience.TABLE for event in ctx.events[told:])
    turn.committed |= seen or any(not test.veiled for test in asked)
    if any(test.reason == "shake_off" for test in asked):
        turn.barred.append(who.id)


def _close_turn(table: Table, ctx: Stage) -> None:
    turn, ctx.turn_began = table.fight.turn, None
    if turn is None:
        return
    verdicts.decline_turn_tests(table, ctx)
    actors = table.actors
    if turn.shared:
        # Unpicked, the token counts for every enemy. One who is losing turns can never be
        # picked, so every enemy token counts for them.
        bystanders = {who.id for who in table.enemies if not turn.actors or who.incapacity}
        upkeep.end_turn(table, ctx, bystanders - set(turn.actors), turn.id)
    _count_turn(table, ctx, turn, actors)
    table.fight.turn = None


def _count_turn(table: Table, ctx: Stage, turn: Turn, actors: list[Combatant]) -> None:
    if not actors:
        return
    taken = table.fight.round.turns
    for who in actors:
        taken[who.id] = taken.get(who.id, 0) + 1
        if turn.shared:
            table.fight.last_turns[who.id] = turn.id
        if who.aiming and who.id not in turn.finished:
            who.aiming = False
    upkeep.end_turn(table, ctx, {who.id for who in actors}, turn.id)


def _end_round(table: Table, ctx: Stage) -> None:
    fight = table.fight
    _tally(table)
    empty = not (fight.round.drawn or fight.round.turns)
    ctx.tell(RoundEnded(fight.number, empty))
    fight.number += 1
    fight.round = Round(held=[who.id for who in table.fighters if who.aiming])
    upkeep.end_round(table, ctx, health.dying(table))
    if fight.method != table.method:
        fight.method = table.method
        ctx.tell(MethodChanged(fight.method, fight.number, begins=True))


def _tally(table: Table) -> None:
    """Set each ally's turns beside what the odds promised, for `/odds`."""
    fight, taken = table.fight, table.fight.round.turns
    for who in table.combatants:
        if taken.get(who.id) and who.side == "party":  # even if they have since fallen
            _tally_of(fight, who).taken += taken[who.id]
    allies = [who for who in table.fighters if who.side == "party"]
    for who, chances in zip(allies, method_of(table).chances(table, allies), strict=True):
        tally = _tally_of(fight, who)
        tally.rounds += 1
        expected = sum(turns * float(chance) for turns, chance in enumerate(chances))
        tally.expected = round(tally.expected + expected, 6)


def _tally_of(fight: Encounter, who: Combatant) -> Tally:
    if who.id not in fight.tallies:
        fight.tallies[who.id] = Tally()
    return fight.tallies[who.id]


def holders(table: Table) -> list[Combatant]:
    """Who has the turn, or is to declare."""
    awaited = method_of(table).awaited(table)
    return [awaited] if awaited else table.actors
