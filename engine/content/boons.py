"""What a boon or a bane does, in words that are made from its data."""

import re

from engine.content.effects import Effects
from engine.content.fifth import D20Kind, FifthEffects
from engine.content.specials import sources
from engine.parsing import names

_ROLLS = {
    "attack": "attacks",
    "attacked": "attacks against them",
    "attacked_in_melee": "melee attacks against them",
    "attacked_at_range": "ranged attacks against them",
    "save": "saves",
    "magic_save": "saves against magic",
    "death_save": "death saves",
    "check": "checks",
}


def in_words(held: Effects) -> str:
    said = phrase(held)
    return said and f"{said[0].upper()}{said[1:]}."


def phrase(held: Effects) -> str:
    fifth = held.fifth or FifthEffects()
    bonus = fifth.bonus and (fifth.bonus if fifth.bonus[0] in "+-" else f"+{fifth.bonus}")
    parts = [
        bonus and f"{bonus} to {_rolls(fifth.bonus_to)}",
        fifth.advantage and f"advantage on {_rolls(fifth.advantage)}",
        fifth.disadvantage and f"disadvantage on {_rolls(fifth.disadvantage)}",
        fifth.ac and f"{fifth.ac:+} AC",
        fifth.least_ac and f"AC at least {fifth.least_ac}",
        fifth.unarmoured_ac and f"AC {fifth.unarmoured_ac} + Dex",
        fifth.max_hp and f"{fifth.max_hp:+} maximum HP",
        held.resists and f"half damage from {sources(held.resists, most=4)}",
        held.immune and f"no damage from {sources(held.immune, most=4)}",
        fifth.immune_to and f"cannot be {names.listed(fifth.immune_to, 'or')}",
        *(f"+{extra.damage} on a weapon's hit" for extra in fifth.extras),
        fifth.marked and f"takes {fifth.marked} more from its marker's weapon",
        fifth.thorns and f"{fifth.thorns} to whoever hits them in melee",
        fifth.hurts and f"takes {fifth.hurts} each turn",
        fifth.regains and f"regains {fifth.regains} HP each turn",
        fifth.shields and f"{fifth.shields} temporary HP each turn",
        fifth.no_healing and "cannot be healed",
        fifth.no_reactions and "no reactions",
        fifth.hasted and "one more attack",
        held.decoys and f"copies draw attacks, {held.decoys} left",
    ]
    said = re.sub(r"(?<!\w)-(?=d?\d)", "−", names.joined(*parts))
    return f"{said}, once" if said and fifth.used_once else said


def _rolls(kinds: tuple[D20Kind, ...]) -> str:
    spelt = (_ROLLS.get(kind) or f"{kind.replace('_', ' ').capitalize()}s" for kind in kinds)
    return names.listed(list(spelt), most=4)
