"""What follows from any change to a table, whatever it was. Nothing here is shown to anyone."""

from engine import limits
from engine.context import Before, Stage
from engine.events.base import Audience
from engine.events.turns import Arrival, Arrived
from engine.gear import carrying
from engine.initiative import cycle, method_of
from engine.mechanics import auction, conditions
from engine.state.encounter import Turn
from engine.state.table import LuckTest, Opening, Table


def mark(table: Table, ctx: Stage) -> Before:
    """Note how things stand, for the next `settle` to compare with."""
    fight = table.encounter
    ctx.before = Before(
        fight,
        {who.id for who in table.fighters},
        method_of(table).awaited(table) if fight else None,
        len(table.ground),
    )
    return ctx.before


def settle(table: Table, ctx: Stage) -> None:
    before = ctx.before or mark(table, ctx)
    table.rules.settle(table, ctx)
    carrying.sweep(table, ctx, max(before.ground, limits.GROUND))
    _drop_what_is_moot(table, ctx)
    now = mark(table, ctx)
    if (fight := table.encounter) and fight is before.fight:
        if not now.fighting <= before.fighting:
            _admit_newcomers(table, ctx, before.fighting)
            now = mark(table, ctx)
        if now.awaited is not before.awaited:
            fight.stamp, ctx.show_turn = table.new_id(), True


def withdraw(table: Table, openings: list[Opening]) -> None:
    """These stood until the next change, and it has come."""
    gone = {opening.id for opening in openings}
    table.openings = [opening for opening in table.openings if opening.id not in gone]


def _drop_what_is_moot(table: Table, ctx: Stage) -> None:
    """Forget whatever waits on someone who has died, left or recovered."""
    if table.luck_tests or table.openings or table.horrors or table.auction:
        _drop_what_waits(table, ctx)
    for who in table.combatants:
        if who.aiming and not who.fights:
            who.aiming = False
    if (turn := table.turn) and turn.actors:
        up = turn.actors = [who.id for who in table.actors if who.present]
        if table.luck_tests:
            table.luck_tests = [t for t in table.luck_tests if not t.this_turn or t.who in up]
        if not up:
            # An enemy token that has not been used can go to another.
            spare = turn.shared and not turn.finished and table.enemies
            table.fight.turn = Turn(id=turn.id, shared=True) if spare else None
            ctx.show_turn = True


def _drop_what_waits(table: Table, ctx: Stage) -> None:
    table.luck_tests = [test for test in table.luck_tests if _still_matters(table, test)]
    table.openings = [each for each in table.openings[-limits.OPENINGS :] if _stands(table, each)]
    if table.horrors:
        living = {who.id for who in table.combatants if not who.dead}
        for horror in table.horrors:
            horror.waiting = [who for who in horror.waiting if who in living]
        table.horrors = [h for h in table.horrors if h.waiting and table.settings.sanity != "off"]
    if table.auction and not all(_takes_part(table, side) for side in table.auction.sides):
        auction.call_off(table, ctx)


def _stands(table: Table, opening: Opening) -> bool:
    down = opening.kind == "parry"
    return _takes_part(table, opening.who, down) and _takes_part(table, opening.target, down)


def _takes_part(table: Table, combatant_id: int, even_if_down: bool = False) -> bool:
    who = table.get(combatant_id)
    return who is not None and who.present and (who.standing or (even_if_down and not who.dead))


def _still_matters(table: Table, test: LuckTest) -> bool:
    who = table.get(test.who)
    if who is None or who.dead != (test.reason == "death"):
        return False
    if test.condition:
        return bool(conditions.with_id(who, test.condition))
    return not test.row or bool(conditions.with_row(who, test.row))


def _admit_newcomers(table: Table, ctx: Stage, fighting: set[int]) -> None:
    arrivals: dict[Arrival, list[str]] = {}
    for who in table.fighters:
        if who.id not in fighting:
            arrivals.setdefault(method_of(table).admit(table, ctx, who), []).append(who.name)
    for when, called in arrivals.items():
        ctx.tell(Arrived(tuple(called), when), to=Audience.TABLE)
    if "shared" in arrivals and cycle.candidates(table) and not table.actors:
        ctx.show_turn = True  # the GM's menu of who acts has changed
