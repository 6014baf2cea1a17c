"""What features and companions do to the tokens."""

from engine.initiative.tokens import gifts
from engine.state.combatant import Combatant
from engine.state.table import Table

THIEF_TOKENS = 2


def ranger_of(table: Table, who: Combatant) -> Combatant | None:
    """The ranger on whose first token this companion acts."""
    if who.bond is None or who.bond.own_token:
        return None
    ranger = table[who.bond.ranger]
    return ranger if ranger.fights and ranger.standing else None


def held(table: Table, who: Combatant) -> tuple[int, int]:
    tokens = turns = who.initiative
    if who.features:
        given = gifts(who)
        if "token" in given:
            tokens += 1
        if "first_round" in given and table.fight.number == 1:
            tokens, turns = tokens + THIEF_TOKENS, turns + THIEF_TOKENS
    return tokens, turns
