"""Testing Healing on the dying."""

from bot.buttons.action import Tap, moves
from engine.rules import skill


@moves("tend")
def tend(tap: Tap, patient: int) -> None:
    skill.tend(tap.table, tap.ctx, patient)
