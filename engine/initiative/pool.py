"""The pool: one d6 for each point of Initiative, and a turn for each die."""

from engine.initiative.countdown import Countdown
from engine.state.combatant import Combatant


class DicePool(Countdown):
    def dice_for(self, who: Combatant) -> tuple[int, int]:
        return who.initiative, 6
