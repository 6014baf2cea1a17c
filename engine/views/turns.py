"""Where the encounter stands."""

from engine.events.base import person
from engine.events.luck import prompt
from engine.events.turns import Moment, Phase
from engine.gear import weapons
from engine.initiative import cycle, method_of
from engine.mechanics import veil
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets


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
    candidates, seen = cycle.candidates(table), veil.table_as_seen(table)
    # On an enemy token the GM must pick first, unless there is no choice.
    ready = len(candidates) == 1 if phase == "enemies" else bool(cycle.yet_to_act(table))
    allies = [who for who in table.actors if "arms" in table.rules.sheet_parts and not who.is_foe]
    return Moment(
        fight.id,
        fight.stamp,
        fight.number,
        fight.method,
        table.method,
        phase,
        tuple(sheets.sheet(table, who) for who in ([awaited] if awaited else table.actors)),
        method.order(table),
        tuple(
            prompt(table, test) for test in table.luck_tests if test.this_turn and not test.veiled
        ),
        tuple(map(person, candidates)),
        foes_beaten=foes_beaten(table),
        can_attack=_may_attack(table, candidates, ready),
        can_delay=cycle.can_delay(table),
        # An enemy's weapon is secret, so its Aim is in the GM's private menu.
        can_aim=any(map(weapons.may_shoot, allies)),
        can_cast=any(map(sheets.spells_shown, allies)),
        has_spells=any(map(sheets.spells_shown, table.actors)),
        reminders=tuple(
            dict.fromkeys(said for who in seen.actors for said in seen.rules.reminders(seen, who))
        ),
        has_special=any(who.is_foe and who.special for who in table.actors),
        can_rise=ready and any(who.prone for who in table.actors or candidates),
    )


def foes_beaten(table: Table) -> bool:
    foes = [who for who in table.combatants if who.is_foe and who.present]
    return bool(foes) and not any(who.standing for who in foes)


def _may_attack(table: Table, candidates: list[Combatant], ready: bool) -> bool:
    """In 5e a turn may hold several attacks, but only someone with one on record has a menu."""
    if "arms" in table.rules.sheet_parts:
        return ready
    up = table.actors or candidates * ready
    return any(who.attacks and who.standing for who in up)
