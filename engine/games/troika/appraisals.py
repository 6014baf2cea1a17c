"""Roughly what a weapon or a spell is worth, so that a tactic can choose among them."""

from functools import lru_cache

from engine.acts.rule import Appraisal
from engine.content.builtin import WEAPONS
from engine.content.effects import DamageRow, Effects
from engine.content.entries import Power, Spell
from engine.content.items import Item
from engine.games.troika import spells
from engine.gear import weapons
from engine.mechanics import skills
from engine.parsing import dice
from engine.state.combatant import Combatant

AREA = 3  # there is no map, so this is how many a tactic takes an area to catch
_TYPICAL_SKILL = 7
_LOST_TURNS = 8.0  # their worth in Stamina


def of_weapon(who: Combatant, item: Item) -> float:
    row = weapons.row_of(item)
    total = who.skill + (skills.rank(who, skills.fighting_skill(who, item)) if who.skills else 0)
    chance = min(max(0.45 + 0.1 * (total - _TYPICAL_SKILL), 0.05), 0.95)
    return chance * mean(row.damage)


def of_unpacking(who: Combatant, item: Item) -> Appraisal | None:
    """It may cost a turn's attack."""
    if not weapons.has_shot(who, weapons.row_of(item)):
        return None
    return Appraisal(of_weapon(who, item) / 2, catches=0)


def of_spell(who: Combatant, spell: Spell) -> Appraisal | None:
    """Only what hurts or disables those it is aimed at, and nobody else."""
    aimed = spell.reach in ("one", "many") and not (spell.further or spell.rite)
    if not (aimed and (worth := of_effects(spell.effects))):
        return None
    chance = _chance(spells.casting_side(who, spell).bonus) / (2 if spell.resist else 1)
    catches = AREA if spell.reach == "many" and not spell.per_target else 1
    leaves = spell.name if spell.lasts else ""
    kind = spell.effects.damage_type or ""
    return Appraisal(chance * worth, 0, catches, not who.is_foe, leaves, damage_type=kind)


def of_power(power: Power) -> Appraisal | None:
    worth = of_effects(power.effects) / (2 if power.resist else 1)
    catches, leaves = AREA if power.reach == "many" else 1, power.name if power.lasts else ""
    kind = power.effects.damage_type or ""
    return Appraisal(worth, catches=catches, leaves=leaves, damage_type=kind) if worth else None


def is_hostile(spell: Spell) -> bool:
    """Whether its target would rather it had not been cast."""
    effects = spell.effects
    harms = effects.row or effects.strikes or effects.wounds or effects.cost or effects.hazard
    disables = effects.loses_turns or effects.defenceless or effects.knocks_down
    ends = effects.kills or effects.vanishes
    hinders = effects.modifier < 0 or effects.casting < 0 or effects.no_casting
    return bool(spell.resist or spell.rite == "exchange" or harms or disables or ends or hinders)


def of_effects(effects: Effects) -> float:
    named = WEAPONS.get(effects.strikes or "")
    row = effects.row or (named.damage if named else None)
    harm = (mean(row) if row else 0) + dice.mean(effects.wounds or "0")
    return harm + (_LOST_TURNS if effects.loses_turns and not effects.invulnerable else 0)


@lru_cache(maxsize=256)
def mean(row: DamageRow) -> float:
    return sum(row[:6]) / 6


@lru_cache(maxsize=64)
def _chance(total: int) -> float:
    return float(spells.chance(Spell("Any"), total))
