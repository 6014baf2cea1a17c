"""5e's death saves, with the setting `death_saves`."""

from engine.context import Stage
from engine.errors import RuleError
from engine.events.fifth_edition import TO_PASS, DeathSaved, Stabilised
from engine.games.fifth import d20
from engine.mechanics import fitness, health
from engine.parsing import dice
from engine.parsing.durations import HOUR
from engine.state.combatant import Combatant
from engine.state.facets import DECIDING_SAVES, Saves
from engine.state.table import Table


def keep_watch(table: Table) -> None:
    """Start counting for whoever has just dropped, and stop for whoever is up or dead."""
    on = table.settings.death_saves == "on"
    for who in table.combatants:
        if on and who.kind == "character" and not who.dead and not who.standing:
            who.saves = who.saves or Saves()
        elif who.saves:
            who.saves = None


def pending(who: Combatant) -> bool:
    return who.saves is not None and not (who.saves.stable or who.dead or who.standing)


def require_pending(who: Combatant) -> None:
    if not pending(fitness.require_present(who)):
        raise RuleError("{} is making no death saves.", who.name)


def roll(table: Table, ctx: Stage, who: Combatant) -> None:
    """In an encounter, once a round."""
    saves, fight = who.saves, table.encounter
    if saves is None or not pending(who) or (fight and saves.round == (fight.id, fight.number)):
        return
    saves.round = (fight.id, fight.number) if fight else (0, 0)
    thrown = d20.roll(ctx, who, ("save", "death_save"))
    if thrown.face == 1 or (thrown.face < 20 and thrown.total < TO_PASS):
        saves.failed = min(saves.failed + (2 if thrown.face == 1 else 1), DECIDING_SAVES)
    elif thrown.face < 20:
        saves.passed += 1
    seen = thrown.as_seen(ctx, who) if thrown.parts or thrown.edge else None
    succeeded = thrown.face != 1 and thrown.total >= TO_PASS
    ctx.tell(
        DeathSaved(who.name, thrown.face, saves.passed, saves.failed, who.owner, seen, succeeded),
        who,
    )
    if thrown.face == 20:
        who.saves = None
        health.revive(table, ctx, who)
    elif saves.failed == DECIDING_SAVES:
        health.die(table, ctx, who)


def stabilise(ctx: Stage, who: Combatant) -> None:
    if who.saves and pending(who):
        who.saves.passed, who.saves.failed = DECIDING_SAVES, 0
        ctx.tell(Stabilised(who.name), who)


def pass_time(table: Table, ctx: Stage) -> None:
    """The saves are rolled until they are decided, and the stable will wake after d4 hours."""
    for who in table.combatants:
        while pending(who):
            roll(table, ctx, who)
        if who.saves and who.saves.stable and who.saves.wakes_at is None and not who.dead:
            who.saves.wakes_at = table.clock + HOUR * dice.die(ctx.rng, 4)


def wake_if_due(table: Table, ctx: Stage, who: Combatant) -> None:
    if who.saves and who.saves.wakes_at is not None and table.clock >= who.saves.wakes_at:
        who.saves = None
        if not (who.standing or who.dead):
            health.revive(table, ctx, who)


def suffer(table: Table, who: Combatant, beyond: int, *, critical: bool) -> None:
    """Damage has reached someone who was at 0, or has gone `beyond` it."""
    if table.settings.death_saves == "off" or who.kind != "character" or not who.stamina:
        return
    if saves := who.saves:
        who.saves = Saves(round=saves.round) if saves.stable else saves
        who.saves.failed = min(who.saves.failed + (2 if critical else 1), DECIDING_SAVES)
        who.dead = who.saves.failed == DECIDING_SAVES
    elif not who.standing:
        who.saves = Saves()
    if beyond >= max(who.stamina.max, 1):
        who.dead = True
