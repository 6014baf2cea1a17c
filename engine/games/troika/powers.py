"""What a monster's powers do to those whom they reach."""

from dataclasses import replace

from engine import limits
from engine.content.effects import NO_EFFECTS
from engine.content.entries import Power
from engine.content.stakes import Stakes, Verdict
from engine.context import Stage
from engine.mechanics import verdicts
from engine.state.combatant import Combatant
from engine.state.facets import MOST_WOUNDED
from engine.state.table import Table


def unleash(table: Table, ctx: Stage, who: Combatant, power: Power, at: list[Combatant]) -> None:
    if power.once_a_round and table.encounter and power.name not in who.powers_spent:
        who.powers_spent.append(power.name)
    what = replace(power.consequence, by=who.id)
    if power.softened and not power.resist:
        roll = max(what.effects.damage_roll - power.softened, -limits.STAT)
        softer = replace(what, effects=replace(what.effects, damage_roll=roll))
        about = f"{power.name}: −{power.softened} on the damage roll"
        verdicts.call(
            table, ctx, at, about, what, Stakes(Verdict(suffers=softer), Verdict(suffers=what))
        )
    elif what.lasts or what.effects != NO_EFFECTS or not power.attacks_again:
        verdicts.reach(table, ctx, at, what)


def ride(table: Table, ctx: Stage, who: Combatant, victim: Combatant, *, unawares: bool) -> bool:
    """Apply the riders on a wound just dealt. Returns whether one brings another attack."""
    if not (who.powers and who.standing and victim.standing):
        return False
    who.wounded = [*who.wounded, victim.id][-MOST_WOUNDED:]
    holds = {
        "wound": True,
        "second_wound": who.wounded.count(victim.id) == 2,
        "unwary": unawares or _yet_to_stir(table, victim),
    }
    again = False
    for power in who.powers:
        ready = holds.get(power.when) and power.name not in who.powers_spent
        if ready and victim.standing and not _in_its_grip(table, victim, power):
            unleash(table, ctx, who, power, [victim])
            again |= power.attacks_again
    return again and victim.standing


def _yet_to_stir(table: Table, who: Combatant) -> bool:
    fight = table.encounter
    if fight is None or fight.number > 1:
        return False
    return who.id not in fight.round.turns and not (fight.turn and who.id in fight.turn.actors)


def _in_its_grip(table: Table, who: Combatant, power: Power) -> bool:
    """One test is enough, and someone who has it already needs none."""
    waiting = [test.consequence for test in table.luck_tests if test.who == who.id]
    held = [each.entry for each in (*who.conditions, *waiting) if each and each.source == "rule"]
    return power.name in held or len(waiting) >= limits.WAITING_TESTS
