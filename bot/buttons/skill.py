"""Testing Healing on the dying."""

from bot.buttons.action import Tap, moves
from engine.rules import skill


@moves("tend")
def tend(tap: Tap, patient: int) -> None:
    skill.skill(tap.table, tap.ctx, skill.HEALING, target=patient)
