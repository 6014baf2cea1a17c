"""Starting and ending an encounter, and changing its method."""

from engine.content.rulesets import Game
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import person
from engine.events.encounter import EncounterEnded, EncounterStarted, MethodChanged
from engine.events.roster import Moved
from engine.gear import spoils
from engine.initiative import METHODS
from engine.mechanics import access, health, roster, upkeep, verdicts
from engine.parsing.musters import Muster
from engine.rules import bestiary, tables
from engine.state.encounter import Encounter, MethodName, Round
from engine.state.table import Table


def start(
    table: Table,
    ctx: Context,
    method: MethodName | None = None,
    game: Game | None = None,
    prepared: str | None = None,
) -> None:
    access.claim_gm(table, ctx, "start an encounter")
    tables.set_game(table, ctx, game or table.game)
    start_with(
        table, ctx, [] if prepared is None else bestiary.prepared_list(ctx, prepared), method
    )


def start_with(
    table: Table, ctx: Context, monsters: list[Muster], method: MethodName | None = None
) -> None:
    """If one is running, they join it."""
    if monsters:
        bestiary.muster_all(table, ctx, monsters)
        ctx.touched = [who for who in ctx.touched if not who.hidden]  # the rest is no secret
        ctx.discreet = True
    if table.encounter:
        if not monsters or method not in (None, table.method):
            _change_method(table, ctx, method)
        return
    fighters = table.fighters
    if not fighters:
        raise RuleError(
            "Nobody here can fight yet. Players `/join`, and the GM uses `/combatant add` or "
            "`/combatant reveal`."
        )
    verdicts.decline_turn_tests(table, ctx)
    table.method, table.night = method or table.method, None
    first_id = table.new_id()
    table.encounter = Encounter(id=first_id, stamp=first_id, method=table.method)
    allies = tuple(person(who) for who in fighters if who.side == "party")
    foes = tuple(who.name for who in fighters if who.is_foe)
    ctx.tell(EncounterStarted(table.method, table.game, allies, foes))
    _open(table, ctx)


def end(table: Table, ctx: Context, keep: bool = False) -> None:
    """With `keep`, the enemies who still stand stay on the table, hidden."""
    access.require_gm(table, ctx, "end an encounter")
    fight = table.fight
    beaten = [who for who in table.combatants if who.is_foe and not who.hidden]
    rounds = fight.number - fight.round.untouched
    kept = [who for who in beaten if keep and who.standing]
    leaving = [who for who in beaten if not (keep and who.standing)]
    spoils.set_aside(table, leaving)
    ctx.tell(EncounterEnded(rounds, tuple(who.name for who in beaten), bool(table.spoils)))
    roster.dismiss(table, ctx, leaving)
    for who in kept:
        who.hidden = ctx.discreet = True
    if kept:
        ctx.tell(Moved(tuple(who.name for who in kept), "hidden"), *kept)
    table.luck_tests = [test for test in table.luck_tests if not test.this_turn]
    if fight.turn:
        upkeep.end_turn(table, ctx, fight.turn.actors, fight.turn.id)
    table.encounter = None
    for who in table.combatants:
        who.aiming, who.plan = False, None
    upkeep.end_scene(table, ctx)
    for who in table.rules.in_peril(table):
        health.warn_if_dying(table, ctx, who)


def _change_method(table: Table, ctx: Context, method: MethodName | None) -> None:
    if method is None or method == table.method:
        raise RuleError(
            "An encounter is running. Use `/draw`, `/encounter end`, or another `method` to switch."
        )
    fight, table.method = table.fight, method
    ctx.tell(
        MethodChanged(
            method, fight.number + (not fight.round.untouched), at_once=fight.round.untouched
        )
    )
    if fight.round.untouched:
        fight.method, fight.stamp = method, table.new_id()
        fight.round = Round(held=fight.round.held)
        _open(table, ctx)


def _open(table: Table, ctx: Context) -> None:
    table.fight.round.opened = METHODS[table.method].declares
    ctx.show_turn = True
