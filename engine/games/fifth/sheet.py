"""What a 5e sheet holds. One that lacks something has +0 for it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.content import arms, srd
from engine.content.abilities import proficiency_at
from engine.content.actions import Action, Block
from engine.content.fifth import ABILITIES, Ability, FifthEffects
from engine.errors import RuleError
from engine.parsing import attacks, names
from engine.state.combatant import Combatant

_BLANK = Block()


class Repertoire(NamedTuple):
    """Each by its tag."""

    attacks: dict[int, Action]  # the usual one first
    specials: dict[int, Action]
    spells: dict[int, Action]
    parries: tuple[Action, ...]  # reactions that raise AC


def block(who: Combatant) -> Block:
    return who.sheet or _BLANK


def repertoire(who: Combatant) -> Repertoire:
    typed = tuple(who.attacks)
    if who.sheet is None:
        return _of_typed_alone(typed)
    found: Repertoire | None = who.sheet.memo.get(typed)
    if found is None:
        found = who.sheet.memo[typed] = _repertoire(who.sheet, typed)
    return found


def actions(who: Combatant) -> tuple[Action, ...]:
    """All that is theirs, except spells."""
    own, common = repertoire(who), srd.common_actions()
    specials = (each for each in own.specials.values() if common.named(each.name) is not each)
    return (*own.attacks.values(), *specials)


def action_named(who: Combatant, name: str) -> Action | None:
    own, tag = repertoire(who), names.tag(name)
    return own.attacks.get(tag) or own.specials.get(tag)


def innate_uses(who: Combatant, spell: Action) -> int | None:
    """A day, where 0 is at will. A pack may have written its name in any case."""
    innate = block(who).innate
    return next((uses for name, uses in innate.items() if names.tag(name) == spell.tag), None)


@lru_cache(maxsize=512)
def as_action(attack: attacks.Attack) -> Action:
    damage = str(attack.damage) if attack.damage else None
    return arms.as_named(Action(attack.name, attack.bonus, damage))


def lacking(who: Combatant) -> RuleError:
    return RuleError(
        "{} has only {}. Give `bonus` and `damage` for a one-off, keep one with "
        "`/combatant edit attacks:Longsword +5: 1d8+3`, or use `/roll` and `/damage`.",
        who.name,
        names.listed([each.name for each in actions(who)]),
    )


def modifier(who: Combatant, ability: Ability) -> int:
    return _modifier(block(who), ability)


def save_bonus(who: Combatant, ability: Ability) -> int:
    return block(who).saves.get(ability, modifier(who, ability))


def effects(who: Combatant) -> list[tuple[str, FifthEffects]]:
    """Each with the name of its cause. A trait has none."""
    found = [("", who.traits.fifth)] if who.traits.fifth else []
    for condition in who.conditions:
        if condition.effects.fifth:
            found.append((condition.name, condition.effects.fifth))
    return found


def armour_class(who: Combatant) -> int | None:
    ac = who.ac
    if ac is None or not (who.conditions or who.traits.fifth):
        return ac
    held = [each for _, each in effects(who)]
    for each in held:
        if each.unarmoured_ac:
            ac = max(ac, each.unarmoured_ac + modifier(who, "dex"))
    return max([ac + sum(each.ac for each in held), *(each.least_ac for each in held)])


def _modifier(sheet: Block, ability: Ability) -> int:
    return (sheet.abilities[ABILITIES.index(ability)] - 10) // 2


@lru_cache(maxsize=512)
def _of_typed_alone(typed: tuple[str, ...]) -> Repertoire:
    return _repertoire(_BLANK, typed)


def _repertoire(sheet: Block, typed: tuple[str, ...]) -> Repertoire:
    """An attack that was typed gives its numbers to the action of its name, and comes first."""
    own = {action.tag: action for action in sheet.actions}
    first = {}
    for plain in (as_action(attacks.one(text)) for text in typed):
        whole = own.get(plain.tag, plain)
        first[plain.tag] = replace(whole, to_hit=plain.to_hit, damage=plain.damage)
    every = [*(first | {tag: a for tag, a in own.items() if tag not in first}).values()]
    mundane = [action for action in every if action.magic is None]
    blows = [action for action in mundane if action.rolls_to_hit or action.sequences]
    if not blows:
        strength = _modifier(sheet, "str")
        trained = strength + (proficiency_at(sheet.level) if sheet.level else 0)
        blows = [Action("Unarmed strike", trained, f"{max(1 + strength, 0)} bludgeoning")]
    rest = [each for each in (*mundane, *srd.common_actions()) if not any(each is b for b in blows)]
    known = (srd.spells().named(name) for name in (*sheet.spells, *sheet.innate))
    spells = [*filter(None, known), *(action for action in every if action.magic)]
    parries = (
        action
        for action in (*rest, *spells)
        if action.takes == "reaction" and action.inflicts and action.inflicts.effects.fifth
        if action.inflicts.effects.fifth.ac > 0
    )
    attacks_, specials, spells_ = ({a.tag: a for a in some} for some in (blows, rest, spells))
    return Repertoire(attacks_, specials, spells_, tuple(parries))
