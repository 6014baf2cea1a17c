"""The general effects that every madness and condition is made of."""

from dataclasses import dataclass
from typing import Literal

from engine.fields import Amount, Modifier, Name, Stat


@dataclass(frozen=True)
class Effects:
    # While it lasts
    modifier: Modifier = 0
    skill_dice: Amount | None = None
    loses_turns: bool = False
    owes_turn: bool = False
    defenceless: bool = False
    turn_cost: Stat = 0
    turn_weapon: bool = False  # their own weapon's damage
    turn_test: Literal["panic", "shake_off"] | None = None
    gm_test: Literal["panic", "spasm", "fire"] | None = None
    once_a_session: bool = False
    sheds: Stat = 0
    daily_cost: Stat = 0
    flight: bool = False
    becomes: int | None = None  # this row follows, for good
    # At onset
    cost: Stat = 0
    drops_fast: bool = False
    max_sanity: Modifier = 0
    refills_sanity: bool = False
    teaches_spell: bool = False
    teeth: Amount | None = None
    scream: Name | None = None  # the drain
    onset_test: Literal["unseen"] | None = None
    kills: bool = False


NO_EFFECTS = Effects()
