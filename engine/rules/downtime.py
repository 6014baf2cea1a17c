"""Time passing outside an encounter, and rest."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.downtime import Rested, RestPlace, RestTaken, TimePassed
from engine.gear import carrying
from engine.mechanics import access, conditions, finding, fitness, health, upkeep, veil, verdicts
from engine.mechanics.finding import Ref
from engine.parsing import dice, durations, names
from engine.state.combatant import Combatant
from engine.state.table import Night, Table
from engine.views import sheets

NIGHT = 8 * durations.HOUR
RECOVERY = "2d6"
MOST_STEPS = 100  # more rounds than this are a jump


def pass_time(table: Table, ctx: Context, amount: str) -> None:
    access.require_gm(table, ctx, "move time on")
    span = durations.read(amount, ctx.rng)
    if span.until in ("permanent", "ended", "rest"):
        raise RuleError("Time needs an amount. Try `2 days`, `1 turn`, `scene` or `session`.")
    if span.until in ("scene", "session"):
        ctx.tell(TimePassed(span.until, 0))
        (upkeep.end_scene if span.until == "scene" else upkeep.end_session)(table, ctx)
    elif table.encounter:
        raise RuleError("In an encounter, time passes with `/draw`. Use `/encounter end` first.")
    elif span.until != "seconds" and span.amount <= MOST_STEPS:
        rounds = 1 if span.edge else span.amount
        ctx.tell(TimePassed(span.until, rounds, roll=span.roll))
        for _ in range(rounds):
            _step(table, ctx)
    else:
        ctx.tell(TimePassed(span.until, span.amount, _counting_turns(table), span.roll))
        unit = 1 if span.until == "seconds" else table.rules.round_seconds
        upkeep.jump(table, ctx, span.amount * unit)


def rest(
    table: Table,
    ctx: Context,
    place: RestPlace,
    who: str | None = None,
    strain: int | None = None,
) -> None:
    access.require_gm(table, ctx, "call a rest")
    if table.encounter:
        raise RuleError("Nobody can rest during an encounter. Use `/encounter end` first.")
    if strain is not None and place != "breather":
        raise RuleError("`strain` goes with `place:breather`. A night's rest clears all Strain.")
    allies = [each for each in table.combatants if each.present and each.side == "party"]
    resting = finding.find_each(table, ctx, who, allies)
    ctx.tell(RestTaken(place))
    if place == "breather":
        most = None if strain is None else limits.within("Strain", strain, 1)
        for each in resting:
            if each.strain and not each.dead:
                carrying.change_strain(ctx, each, -(most or each.strain))
        return
    if place == "short":
        mind_the_dying(table, ctx, "Rest anyway")
        upkeep.jump(table, ctx, durations.HOUR)
        upkeep.end_scene(table, ctx)
        table.short_rest = Night(ended=table.clock, sleepers=[each.id for each in resting])
        table.rules.rest_briefly(table, ctx, resting)
        return
    night, ids = table.night, [each.id for each in resting]
    if night and night.ended == table.clock and not {*ids} & {*night.sleepers}:
        night.sleepers += ids
    else:
        mind_the_dying(table, ctx, "Rest anyway")
        upkeep.jump(table, ctx, NIGHT)
        upkeep.end_scene(table, ctx)
        table.night = Night(ended=table.clock, sleepers=ids)
    for each in resting:
        if not each.dead:
            _sleep(table, ctx, each, safe=place == "safe")


def spend_hit_die(table: Table, ctx: Context, character: Ref) -> None:
    who, last = fitness.require_alive(finding.subject(table, ctx, character)), table.short_rest
    if table.encounter or last is None or last.ended != table.clock or who.id not in last.sleepers:
        raise RuleError("Hit Dice are spent straight after a short rest: `/rest place:short`.")
    table.rules.spend_hit_die(table, ctx, who)


def mind_the_dying(table: Table, ctx: Context, anyway: str) -> None:
    if dying := table.rules.in_peril(table):
        called = names.listed([who.name for who in dying])
        ctx.ask_first(anyway, "Still dying: {}. Unless healed first, they may not live.", called)


def _counting_turns(table: Table) -> bool:
    shown = (who for who in table.combatants if not who.hidden and not who.dead)
    return any(c.until in ("turns", "rounds") for who in shown for c in who.shown_conditions)


def _step(table: Table, ctx: Context) -> None:
    """Everyone has one turn, and the round ends."""
    verdicts.decline_turn_tests(table, ctx)
    dying, turn_id = health.dying(table), table.new_id()
    upkeep.reach_turn(table, ctx, {who.id for who in table.combatants})
    for who in table.combatants:
        table.rules.come_up(table, ctx, who)
        if who.present and who.standing:
            if cause := who.incapacity:
                upkeep.lose_turn(ctx, who, cause)
            else:
                upkeep.begin_turn(table, ctx, who)
    upkeep.end_turn(table, ctx, {who.id for who in table.combatants}, turn_id)
    upkeep.end_round(table, ctx, dying)


def _sleep(table: Table, ctx: Context, who: Combatant, *, safe: bool) -> None:
    rolls, who.temporary = [], 0
    if healed := table.rules.sleep(table, ctx, who):
        rolls.append(("Stamina", healed))
    if who.luck:
        rolls.append(("Luck", dice.roll(RECOVERY, ctx.rng)))
        who.luck.now = min(who.luck.now + rolls[-1][1].total, who.luck.max)
    if who.sanity and safe:
        who.sanity.now = who.sanity.max
        veil.lift(table, who)
    who.rested = bool(who.ticks)
    ctx.tell(Rested(sheets.sheet(table, who), tuple(rolls), who.rested or bool(who.veil)), who)
    for condition in [c for c in who.conditions if c.until == "rest"]:
        conditions.lift(ctx, who, condition)
    if who.strain:
        carrying.change_strain(ctx, who, -who.strain)
