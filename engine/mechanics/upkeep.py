"""What conditions do as turns, rounds, scenes and days go by."""

from collections.abc import Collection

from engine.content.builtin import SKILLS, WEAPONS
from engine.context import Stage
from engine.events.madness import Huddled
from engine.events.turns import Passed
from engine.gear import carrying, weapons
from engine.mechanics import conditions, health, hits, luck, madness, veil, verdicts
from engine.mechanics.effects import summon
from engine.mechanics.hits import Hit
from engine.parsing import dice
from engine.parsing.durations import DAY, Until
from engine.parsing.expressions import Roll
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.condition import Condition
from engine.state.table import Table, counted_on

_WOUNDS_TOLD_SINGLY = 5
_WORK_OF_A_DIE = 5


def begin_turn(table: Table, ctx: Stage, who: Combatant) -> None:
    if who.felled:
        health.rise(ctx, who)
    elif who.traits.regenerates and who.stamina and who.stamina.now < who.stamina.max:
        health.mend(table, ctx, who, dice.fixed(who.traits.regenerates))
    for condition in [
        c for c in who.conditions if c.effects.turn_cost or c.effects.turn_weapon or c.flight
    ]:
        with veil.behind(table, ctx, who, condition.veiled):
            _suffer(table, ctx, who, condition)
    for condition in list(who.conditions):
        if who.standing and condition.effects.turn_test == "again":
            verdicts.demand(table, ctx, who, "again", condition)
        elif who.standing and (reason := condition.effects.turn_test):
            with veil.behind(table, ctx, who, condition.veiled):
                luck.ask(table, ctx, who, reason, condition.row, this_turn=True)


def end_turn(table: Table, ctx: Stage, actors: Collection[int], turn_id: int) -> None:
    """Count one turn of `actors`, for conditions that are older than the turn."""
    table.rules.end_turn(table, ctx, actors, turn_id)
    borne, casters = _borne(table, ctx), None
    for who, condition in borne:
        if condition.id >= turn_id and condition.edge not in ("this", "own"):
            continue
        if condition.effects.struggles and who.id in actors and who.standing:
            verdicts.demand(table, ctx, who, "struggle", condition)
        if condition.until == "turns":
            casters = casters or {each.id for each in table.fighters}
            counter = condition.whose if condition.whose in casters else who.id
            if condition.edge == "this" or counter in actors:
                _count_down(table, ctx, who, condition, 1)
        elif condition.owes_turn and who.id in actors:
            condition.owes_turn = False
            _count_down(table, ctx, who, condition, 0)


def end_round(table: Table, ctx: Stage, dying: list[Combatant]) -> None:
    """Ongoing damage, then those who were already `dying`, then durations."""
    for who in [who for who in table.combatants if who.conditions]:
        wounding = [condition for condition in who.conditions if condition.damage]
        together = len(wounding) > _WOUNDS_TOLD_SINGLY
        if together and who.standing:
            parts = (part for each in wounding for part in hits.by_type(_ongoing(ctx, each)))
            health.take(table, ctx, who, Hit(tuple(parts)), cause=f"{len(wounding)} conditions")
        for condition in list(who.conditions):
            if condition.effects.hazard and who.standing:
                _face_hazard(table, ctx, who, condition)
            if condition.damage and who.standing and not together:
                roll = _ongoing(ctx, condition)
                health.take(
                    table, ctx, who, Hit(hits.by_type(roll)), roll=roll, cause=condition.name
                )
            if condition.effects.sheds and who.standing and who.items:
                carrying.let_fall(table, ctx, who, who.items[: condition.effects.sheds])
                if not who.items:
                    ctx.tell(Huddled(who.name), who)
    for who in dying:
        health.die(table, ctx, who)
    for who, condition in _borne(table, ctx):
        if condition.until == "rounds":
            _count_down(table, ctx, who, condition, 1)
    table.rules.end_round(table)
    _advance_clock(table, ctx, table.rules.round_seconds)


def jump(table: Table, ctx: Stage, seconds: int) -> None:
    """Pass any length of time in one step."""
    verdicts.decline_turn_tests(table, ctx)
    table.rules.pass_time(table, ctx)
    _end_all(table, ctx, "turns", "rounds")
    _advance_clock(table, ctx, seconds)


def end_scene(table: Table, ctx: Stage) -> None:
    table.screamers.clear()
    table.fallout.clear()
    _renew_powers(table)
    for who in table.combatants:
        who.engaged = who.foe = who.attacker = None
    _end_all(table, ctx, "scene")


def end_session(table: Table, ctx: Stage) -> None:
    end_scene(table, ctx)
    _end_all(table, ctx, "session")
    table.session += 1
    for who in table.combatants:
        for condition in who.conditions:
            condition.called = False


def reach_turn(table: Table, ctx: Stage, actors: Collection[int]) -> None:
    """End what lasts until their turn starts, which comes before asking if they can take it."""
    for who, condition in _borne(table, ctx):
        if condition.edge == "start" and counted_on(table, who, condition).id in actors:
            _run_out(table, ctx, who, condition)
    for who in [each for each in table.combatants if each.id in actors]:
        table.rules.start_turn(table, ctx, who)


def lose_turn(ctx: Stage, who: Combatant, cause: Condition) -> None:
    ctx.tell(Passed(who.name, "lost", "" if cause.veiled else cause.name))


def _face_hazard(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    if condition.effects.hazard != "drowning":
        verdicts.demand(table, ctx, who, "hazard", condition)
    elif not condition.effects.struggles and table.rules.test(table, ctx, who, SKILLS["swim"], 0):
        conditions.lift(ctx, who, condition)
    else:
        verdicts.suffer_hazard(table, ctx, who, condition)


def _renew_powers(table: Table) -> None:
    for who in table.combatants:
        if who.powers:
            who.powers_spent, who.wounded = [], []


def _advance_clock(table: Table, ctx: Stage, seconds: int) -> None:
    table.clock += seconds
    _renew_powers(table)
    for who, condition in _borne(table, ctx):
        timed = condition.until == "seconds"
        if condition.effects.daily_cost:
            _pay_daily(
                table, ctx, who, condition, min(seconds, condition.left) if timed else seconds
            )
        if timed:
            _count_down(table, ctx, who, condition, seconds)


def _pay_daily(
    table: Table, ctx: Stage, who: Combatant, condition: Condition, seconds: int
) -> None:
    days = (condition.age + seconds) // DAY - condition.age // DAY
    condition.age += seconds
    cost = days * condition.effects.daily_cost
    if who.stamina:
        cost = min(cost, who.stamina.now - 1)  # they would have been fed and nursed on the way
    if cost > 0:
        health.hurt(table, ctx, who, cost, cause=None if condition.veiled else condition.name)


def _count_down(
    table: Table, ctx: Stage, who: Combatant, condition: Condition, amount: int
) -> None:
    condition.left = max(condition.left - amount, 0)
    if condition.left == 0 and not condition.owes_turn:
        _run_out(table, ctx, who, condition)


def _run_out(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    held = len(who.conditions)
    conditions.lift(ctx, who, condition)
    if len(who.conditions) == held:  # something else has just ended it
        return
    if condition.effects.becomes and not who.dead:
        with veil.behind(table, ctx, who, condition.veiled):
            madness.for_good(table, ctx, who, condition.effects.becomes)
    if condition.effects.summons_at_end and not who.dead:
        summon(table, ctx, who, condition.effects)


def _end_all(table: Table, ctx: Stage, *kinds: Until) -> None:
    for who in table.combatants:
        for condition in [c for c in who.conditions if c.until in kinds]:
            _run_out(table, ctx, who, condition)


def _suffer(table: Table, ctx: Stage, who: Combatant, condition: Condition) -> None:
    effects = condition.effects
    if who.standing and effects.turn_cost:
        health.hurt(table, ctx, who, effects.turn_cost, cause=condition.name)
    if who.standing and (effects.turn_weapon or condition.flight == "wall"):
        weapon = weapons.row_of(arms.in_hand(who)) if effects.turn_weapon else WEAPONS["Club"]
        health.strike(table, ctx, who, weapon, cause=condition.name)


def _borne(table: Table, ctx: Stage) -> list[tuple[Combatant, Condition]]:
    borne = [(who, each) for who in table.combatants if who.conditions for each in who.conditions]
    ctx.spend(len(borne) + len(table.combatants))
    return borne


def _ongoing(ctx: Stage, condition: Condition) -> Roll:
    roll = dice.roll(condition.damage or "0", ctx.rng)
    ctx.spend(_WORK_OF_A_DIE * (len(roll.faces) + sum(map(len, roll.faces))))
    return roll
