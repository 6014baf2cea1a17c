"""Divining: one die each, larger for a higher Initiative."""

from engine.initiative.countdown import Countdown
from engine.state.combatant import Combatant

_SIDES = {1: 4, 2: 6, 3: 8}


class Divining(Countdown):
    def dice_for(self, who: Combatant) -> tuple[int, int]:
        return 1, _SIDES.get(who.initiative, 12)
