"""Where the encounter stands."""

from engine.acts import legal
from engine.acts.kinds import Aim, Attack, Cast, Deed, Delay, GetUp
from engine.events.base import person
from engine.events.luck import prompt
from engine.events.turns import Moment, Phase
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
    up = seen.actors or (cycle.candidates(seen) if len(candidates) == 1 else [])
    # An enemy's weapon and spells are secret, so they are in the GM's private menu.
    allies = [who for who in up if not who.is_foe]

    def offered(kind: type[Deed], among: list[Combatant]) -> bool:
        return any(legal.offered(seen, who, kind) for who in among)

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
        can_attack=offered(Attack, up),
        can_delay=legal.refusal(seen, Delay()) is None,
        can_aim=offered(Aim, allies),
        can_cast=offered(Cast, allies),
        has_spells=any(map(sheets.spells_shown, table.actors)),
        reminders=tuple(
            dict.fromkeys(said for who in seen.actors for said in seen.rules.reminders(seen, who))
        ),
        has_special=any(who.is_foe and who.special for who in table.actors),
        can_rise=offered(GetUp, up),
    )


def foes_beaten(table: Table) -> bool:
    foes = [who for who in table.combatants if who.is_foe and who.present]
    return bool(foes) and not any(who.standing for who in foes)
