"""Where the encounter stands."""

from engine.acts import legal, run
from engine.acts.gate import AHEAD, STRICT
from engine.acts.kinds import Aim, Attack, Cast, Deed, Delay, GetUp
from engine.events.base import person
from engine.events.luck import prompt
from engine.events.turns import Chance, Moment, Phase
from engine.initiative import cycle, method_of, waits
from engine.mechanics import veil
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.choices import Choices

_OFFERED_AT_ONCE = 3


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

    pending = [seen[awaited.id]] if awaited else cycle.yet_to_act(seen) if phase == "turn" else []
    leeway = AHEAD if awaited else STRICT
    beaten = None if fight.holds else cycle.beaten(table)  # the answer may yet change that
    playable = [] if beaten else [who for who in pending if not who.is_foe][:_OFFERED_AT_ONCE]
    turns = [Choices(seen, who, leeway) for who in playable]
    firsts = [each.likeliest() for each in turns]
    others = [c for each, first in zip(turns, firsts, strict=True) for c in each.others(first)]
    tests = [test for test in seen.luck_tests if test.this_turn or test.id in fight.holds]
    people = {who.id: person(who) for who in candidates}
    # The tuples that most turns fill are made from lists. One grown from a generator leaves the
    # process a little larger, until Python's spare tuples of every length have piled up to 5 MB.
    return Moment(
        fight.id,
        fight.stamp,
        fight.number,
        fight.method,
        table.method,
        phase,
        tuple([sheets.sheet(table, who) for who in ([awaited] if awaited else table.actors)]),
        method.order(table),
        tuple([prompt(table, test) for test in tests]),
        tuple(people.values()),
        foes_beaten=beaten == "foes",
        can_attack=offered(Attack, up),
        can_delay=legal.refusal(seen, Delay()) is None,
        can_aim=offered(Aim, allies),
        can_cast=offered(Cast, allies),
        has_spells=any(sheets.spells_shown(who) for who in cycle.holders(table) if not who.is_foe),
        reminders=tuple(
            dict.fromkeys(said for who in seen.actors for said in seen.rules.reminders(seen, who))
        ),
        likeliest=tuple([first for first in firsts if first]),
        choices=tuple(others),
        pending=tuple([people.get(who.id) or person(who) for who in pending]),
        chances=_chances(table),
        held_for=tuple(map(person, waits.held_for(table))) if fight.holds else None,
        stalled=fight.stalled,
        party_beaten=beaten == "party",
        has_special=any(who.is_foe and who.special for who in table.actors),
        interloping=bool(seen.rules.interlopers(seen)),
        can_rise=offered(GetUp, up),
    )


def _chances(table: Table) -> tuple[Chance, ...]:
    """Of several that read alike, one that play would stop for, or else the latest."""
    pressing = run.pressing(table) if table.openings else []
    alike: dict[tuple[object, ...], Chance] = {}
    for each in sorted(table.openings, key=lambda each: each.id in pressing):
        who, target = person(table[each.who]), table[each.target].name
        chance = Chance(each.id, who, each.kind, each.id in pressing, target, each.reaction)
        alike[each.who, each.kind, each.target, each.reaction] = chance
    return tuple(alike.values())
