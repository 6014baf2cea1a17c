"""What the table learns of someone's defences by seeing them work. Tactics know no more."""

from collections.abc import Callable, Collection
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
    shown = [each for each in met if each.against in getattr(who.traits, each.how)]

    def learn(seen: Effects) -> Effects:
        changes: dict[str, Any] = {}
        for how in ("immune", "resists", "vulnerable"):
            kept = {word for word in getattr(seen, how) if word not in tried}
            changes[how] = tuple(sorted(kept | {word for sort, word in shown if sort == how}))
        return replace(seen, **changes)

    _teach(table, who, learn)


def from_condition(table: Table, who: Combatant, name: ConditionName) -> None:
    """It has failed to take hold."""

    def learn(seen: Effects) -> Effects:
        before = seen.fifth.immune_to if seen.fifth else ()
        return replace(seen, fifth=FifthEffects(immune_to=tuple(dict.fromkeys((*before, name)))))

    if who.traits.fifth and name in who.traits.fifth.immune_to:
        _teach(table, who, learn)


def _teach(table: Table, who: Combatant, learn: Callable[[Effects], Effects]) -> None:
    """One of a group is taken to stand for the rest. Nothing is learnt of the hidden."""
    if who.hidden or learn(who.seen_defences) == who.seen_defences:
        return
    for each in table.combatants:
        if each is who or (who.group and each.group == who.group and not each.hidden):
            each.seen_defences = learn(each.seen_defences)
