"""What a Troika! turn holds: one action, which is magic only if it was declared so."""

from engine.acts import gate
from engine.context import Stage
from engine.state.combatant import Combatant
from engine.state.table import Table


def begin(table: Table, ctx: Stage, who: Combatant, *, magic: bool = False) -> bool:
    acted = table.turn is not None and who.id in table.turn.finished
    return gate.begin(table, ctx, who, due=not (acted or (magic and declared_no_magic(table, who))))


def declared_no_magic(table: Table, who: Combatant) -> bool:
    """Magic resolves last, so a spell on such a turn would jump the queue."""
    said = table.encounter.round.declarations if table.encounter else ()
    return any(each.who == who.id and not each.magic for each in said)
