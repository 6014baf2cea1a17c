"""5e's death saves, with the setting `death_saves`."""

from engine.context import Stage
from engine.events.fifth_edition import TO_PASS, DeathSaved
from engine.games.fifth import d20
from engine.mechanics import health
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


def roll(table: Table, ctx: Stage, who: Combatant) -> None:
    """In an encounter, once a round."""
    saves, fight = who.saves, table.encounter
    if saves is None or not pending(who) or (fight and saves.round == (fight.id, fight.number)):
        return
    saves.round, face = (fight.id, fight.number) if fight else (0, 0), d20.roll(ctx).face
    if face >= TO_PASS:
        saves.passed += face < 20
    else:
        saves.failed = min(saves.failed + 1 + (face == 1), DECIDING_SAVES)
    ctx.tell(DeathSaved(who.name, face, saves.passed, saves.failed, who.owner), who)
    if face == 20:
        who.saves = None
        health.revive(table, ctx, who)
    elif saves.failed == DECIDING_SAVES:
        health.die(table, ctx, who)


def fail_for_a_wound(who: Combatant) -> None:
    if saves := who.saves:
        who.saves = Saves(round=saves.round) if saves.stable else saves
        who.saves.failed += 1
        who.dead = who.saves.failed == DECIDING_SAVES
