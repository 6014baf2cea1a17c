"""The names of conditions that speak for themselves."""

from engine.content.builtin import BUILT_IN
from engine.parsing import names

_HELPLESS = ("asleep", "paralysed", "paralysis", "paralyzed", "petrified", "unconscious")


def means_helpless(name: str) -> bool:
    """Whether a condition's name alone says that its bearer cannot defend."""
    spell = BUILT_IN.spells.named(name)
    return spell.effects.defenceless if spell else names.key(name) in _HELPLESS
