"""Roughly what an action is worth, so that a tactic can choose among them."""

from collections.abc import Sequence

from engine.acts.rule import Appraisal
from engine.content.actions import Action, Lasting, Rider
from engine.content.effects import Effects
from engine.games.fifth import economy, magic, resolving, sheet, statuses
from engine.games.fifth.doing import Doing
from engine.mechanics import hits
from engine.parsing import dice
from engine.state.combatant import Combatant

_TYPICAL_AC = 14
_FAILS_A_SAVE = 0.55
_LOST_TURNS, _HINDRANCE = 15.0, 3.0  # their worth in HP
_STEADYING = 0.5  # less than any healing
_FIRST = 1000.0  # what makes the turn's attacks better comes before them
_CHARGED = 3  # what recharges is wasted while it waits


def of(who: Combatant, action: Action, *, slotted: bool = False) -> Appraisal | None:
    spends, between = slotted or bool(action.uses), action.takes == "legendary"
    if action.takes in ("reaction", "long"):
        return None
    if action.reach != "foe":
        return _of_help(who, action, spends)
    harm = harm_of(who, action) * (_CHARGED if action.recharge else 1)
    if not harm:
        return None
    lasting = None if action.damage else action.inflicts
    leaves = lasting and (
        lasting.name or (action.name if action.magic else statuses.title(lasting.conditions))
    )
    catches = action.area or action.targets
    return Appraisal(
        harm / action.cost if between else harm, 0, catches, spends, leaves or "", between
    )


def harm_of(who: Combatant, action: Action, held: Sequence[Effects] = ()) -> float:
    """`held` is what is known of its target's defences."""
    if action.sequences:
        return sum(harm_of(who, step, held) for step in resolving.best_sequence(who, action))
    harm = _of_part(who, action, action, held)
    if action.riders:
        harm += sum(_of_part(who, action, each, held) for each in action.riders if not each.only_if)
    if action.rolls_to_hit:
        bonus = (sheet.block(who).spell_attack or 0) if action.to_hit is None else action.to_hit
        harm *= min(max(21 + bonus - _TYPICAL_AC, 1), 19) / 20
    if action.hp_pool or action.most_hp:  # what it can reach is a secret
        harm /= 4
    return harm * action.strikes


class _Middling:
    def randint(self, a: int, b: int, /) -> int:
        return (a + b) // 2


def _of_part(
    who: Combatant, action: Action, part: Action | Rider, held: Sequence[Effects]
) -> float:
    damage, lasting = dice.mean(part.damage or "0"), _of_lasting(part.inflicts)
    if held and part.damage:
        damage *= hits.share(held, Doing(who, action).hit(dice.roll(part.damage, _Middling())))
    if held and part.inflicts and (left := part.inflicts.conditions):
        immune = {name for each in held if each.fifth for name in each.fifth.immune_to}
        lasting = 0 if immune.issuperset(left) else lasting
    if part.save is None:
        return damage + lasting
    return _FAILS_A_SAVE * (damage + lasting) + (1 - _FAILS_A_SAVE) * damage * (
        0.5 if part.save.half else 0
    )


def _of_lasting(lasting: Lasting | None) -> float:
    if lasting is None:
        return 0
    held = statuses.whole(
        tuple(n for n in lasting.conditions if n != "exhaustion"), lasting.effects
    )
    if held.loses_turns:
        return _LOST_TURNS
    fifth = held.fifth
    return (
        _HINDRANCE
        if fifth and (fifth.disadvantage or fifth.bonus or fifth.marked or fifth.hurts)
        else 0
    )


def _of_help(who: Combatant, action: Action, spends: bool) -> Appraisal | None:
    catches = 0 if action.reach == "self" else action.area or action.targets
    between = action.takes == "legendary"
    pooled = min(economy.uses_left(who, action), 10) if action.heals_from_uses else 0
    mends = dice.mean(action.heals or "0") + pooled
    if mends and not action.revives:
        return Appraisal(0, mends, catches, spends, between=between)
    if action.stabilises:
        return Appraisal(0, _STEADYING, catches, spends)
    if action.surges:
        return Appraisal(1, 0, 0, spends)
    fifth = action.inflicts.effects.fifth if action.inflicts else None
    if action.inflicts and fifth and fifth.extras and action.takes == "bonus" and not action.magic:
        name = action.inflicts.name or action.name
        if not any(condition.name == name for condition in who.conditions):
            return Appraisal(_FIRST, 0, 0, spends)
    return None


def would_lose_a_spell(who: Combatant, spell: Action) -> bool:
    return bool(spell.magic and spell.magic.concentration and magic.concentration(who))
