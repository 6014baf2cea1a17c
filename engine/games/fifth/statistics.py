"""A 5e sheet as it stands, with what is left of everything that can be spent."""

from dataclasses import replace

from engine.content import blocks
from engine.content.actions import Action
from engine.content.fifth import ABILITIES
from engine.events.characters import Knack, Left, SpellRank, Statistics
from engine.games.fifth import economy, saves, sheet
from engine.parsing import names
from engine.state.combatant import Combatant


def of(who: Combatant) -> Statistics | None:
    block = who.sheet
    if block is None:
        return None
    fifth = who.traits.fifth
    counters = (
        (f"Hit Dice (d{block.hit_die})", economy.HIT_DICE, block.level if block.hit_die else 0),
        ("Legendary actions", economy.LEGENDARY, block.legendary_actions),
        (
            saves.LEGENDARY_RESISTANCE,
            saves.LEGENDARY_RESISTANCE,
            fifth and fifth.legendary_resistance,
        ),
    )
    return Statistics(
        block.level if block.calling or not who.is_foe else 0,
        block.calling,
        sheet.armour_class(who),
        block.attacks_per_turn,
        tuple(
            (ability.title(), score, sheet.modifier(who, ability))
            for ability, score in zip(ABILITIES, block.abilities, strict=True)
        ),
        tuple((each.title(), block.saves[each]) for each in ABILITIES if each in block.saves),
        tuple(block.skills.items()),
        tuple((label, _left(who, key, most)) for label, key, most in counters if most),
        tuple(_knack(who, action) for action in sheet.actions(who)),
        block.spell_dc,
        block.spell_attack,
        _spells(who),
    )


def _left(who: Combatant, key: str, most: int) -> Left:
    return Left(max(most - who.spent.get(key, 0), 0), most)


def _knack(who: Combatant, action: Action) -> Knack:
    counted = action.uses or action.recharge
    return Knack(
        blocks.action(replace(action, uses=0)),
        action.rolls_to_hit or bool(action.sequences),
        _left(who, action.counter, action.uses or 1) if counted else None,
        action.pool if action.uses else None,
        short_rest=bool(action.uses) and action.refills == "short",
    )


def _spells(who: Combatant) -> tuple[SpellRank, ...]:
    block = sheet.block(who)
    innate = {names.tag(name): uses for name, uses in block.innate.items()}
    known: dict[int, list[str]] = {level: [] for level, n in enumerate(block.slots, 1) if n}
    for spell in sheet.repertoire(who).spells.values():
        level, said = spell.magic.level if spell.magic else 0, spell.name
        if uses := innate.get(spell.tag, spell.uses):
            said += f" ({_left(who, spell.name, uses).now}/{uses} a day)"
        elif level and spell.tag in innate:
            said += " (at will)"
        known.setdefault(level, []).append(said)
    slots = {at: _left(who, economy.slot(at), n) for at, n in enumerate(block.slots, 1) if n}
    return tuple(SpellRank(at, slots.get(at), tuple(known[at])) for at in sorted(known))
