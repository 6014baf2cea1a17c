"""Looking at a table without changing it."""

from engine import views
from engine.context import Context
from engine.initiative import cycle, method_of
from engine.rules import access, auction
from engine.scene import Moment, Phase, Screen, Status
from engine.state.table import Table


def moment(table: Table) -> Moment:
    fight, method = table.fight, method_of(table)
    turn, awaited = fight.turn, method.awaited(table)
    phase: Phase = "between"
    if turn:
        phase = "turn" if turn.actors else "enemies"
    elif awaited:
        phase = "declare"
    elif method.declares and fight.round.opened and not fight.round.resolved:
        phase = "declared"
    candidates = cycle.candidates(table)
    # On an enemy token the GM must pick first, unless there is no choice.
    ready = len(candidates) == 1 if phase == "enemies" else bool(cycle.yet_to_act(table))
    return Moment(
        fight.id,
        fight.stamp,
        fight.number,
        fight.method,
        table.method,
        phase,
        tuple(views.sheet(table, who) for who in ([awaited] if awaited else table.actors)),
        method.order(table),
        tuple(views.prompt(table, test) for test in table.luck_tests if test.this_turn),
        tuple(map(views.person, candidates)),
        foes_beaten=foes_beaten(table),
        can_attack=ready and table.game == "troika",
        can_delay=cycle.can_delay(table),
    )


def foes_beaten(table: Table) -> bool:
    foes = [who for who in table.combatants if who.is_foe and who.present]
    return bool(foes) and not any(who.standing for who in foes)


def status(table: Table) -> Status:
    """What everyone may see."""
    return Status(
        table.game,
        table.method,
        table.clock,
        moment(table) if table.encounter else None,
        tuple(views.sheet(table, who) for who in table.combatants if not who.hidden),
        tuple(views.call(table, horror) for horror in table.horrors),
        tuple(views.prompt(table, t) for t in table.luck_tests if not table[t.who].hidden),
        auction.contest(table, table.auction) if table.auction else None,
        tuple(item.label for item in table.ground),
    )


def behind_the_screen(table: Table, ctx: Context) -> Screen | None:
    """What the status leaves out, if there is anything and the caller is a GM."""
    secret = [who for who in table.combatants if who.is_foe or who.hidden]
    if not (access.is_gm(table, ctx) and (secret or table.boxes)):
        return None
    return Screen(
        tuple(views.sheet(table, who, gm=True) for who in secret),
        tuple(views.unsprung(table, box) for box in table.boxes),
    )


def sheet(table: Table, ctx: Context, character: access.Ref | None) -> views.Sheet:
    who = access.looked_at(table, ctx, character)
    return views.sheet(table, who, gm=access.is_gm(table, ctx))


def settings(table: Table) -> tuple[tuple[str, str], ...]:
    rules = table.settings.model_dump()
    rules["skip_rows"] = ", ".join(map(str, table.settings.skip_rows)) or "none"
    return (("game", table.game), *rules.items())
