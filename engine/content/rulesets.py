"""How the two games differ."""

from dataclasses import dataclass
from typing import Literal

Game = Literal["troika", "5e"]


@dataclass(frozen=True)
class Ruleset:
    title: str
    stamina: str  # what it calls Stamina
    round_seconds: int
    rolls_stamina: (
        bool  # for a new character and a night's rest; otherwise it is typed, and refills
    )
    lethal: bool  # 0 is dying and below it dead; otherwise 0 is down, and the floor
    exchanges: bool  # an attack is an opposed roll, and can be aimed
    features: bool  # features and companions change the tokens
    mob_advantage: bool
    one_spell_a_turn: bool


RULESETS: dict[str, Ruleset] = {
    "troika": Ruleset(
        "Troika!",
        "Stamina",
        round_seconds=60,
        rolls_stamina=True,
        lethal=True,
        exchanges=True,
        features=False,
        mob_advantage=False,
        one_spell_a_turn=False,
    ),
    "5e": Ruleset(
        "5e",
        "HP",
        round_seconds=6,
        rolls_stamina=False,
        lethal=False,
        exchanges=False,
        features=True,
        mob_advantage=True,
        one_spell_a_turn=True,
    ),
}
