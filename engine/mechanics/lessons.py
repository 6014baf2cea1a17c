"""What the table learns of someone's defences by seeing them work. Tactics know no more."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from engine.content.effects import NO_EFFECTS, Effects
from engine.content.fifth import ConditionName, FifthEffects
from engine.events.health import Defence
from engine.mechanics.hits import Hit
from engine.state.combatant import Combatant
from engine.state.table import Table


def known(who: Combatant) -> list[Effects]:
    """The inborn defences that have shown, and those of conditions, which say what they do."""
    held = (who.seen_defences, *(each.effects for each in who.shown_conditions))
    return [
        each
        for each in held
        if each.immune or each.resists or each.vulnerable or (each.fifth and each.fifth.immune_to)
    ]


def from_damage(table: Table, who: Combatant, hit: Hit, met: Collection[Defence]) -> None:
    """The latest hit of each sort is believed, so a defence that has gone is forgotten."""
    if not met and who.seen_defences == NO_EFFECTS:
        return
    tried = {word for kind, amount in hit.parts if amount for word in hit.counts_as(kind)}
    for each in _alike(table, who):
        for how in ("immune", "resists", "vulnerable"):
            inborn = getattr(who.traits, how)
            kept = [word for word in getattr(each.seen_defences, how) if word not in tried]
            shown = [word for sort, word in met if sort == how and word in inborn]
            change: dict[str, Any] = {how: (*kept, *shown)}
            each.seen_defences = replace(each.seen_defences, **change)


def from_condition(table: Table, who: Combatant, name: ConditionName) -> None:
    """It has failed to take hold."""
    inborn = who.traits.fifth and name in who.traits.fifth.immune_to
    for each in _alike(table, who) if inborn else ():
        seen = (each.seen_defences.fifth or FifthEffects()).immune_to
        fifth = FifthEffects(immune_to=tuple(dict.fromkeys((*seen, name))))
        each.seen_defences = replace(each.seen_defences, fifth=fifth)


def _alike(table: Table, who: Combatant) -> list[Combatant]:
    """One of a group is taken to stand for the rest. Nothing is learnt of the hidden."""
    if who.hidden:
        return []
    group = [each for each in table.combatants if each.group == who.group] if who.group else [who]
    return [each for each in group if not each.hidden]
