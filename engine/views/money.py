"""Purses, as one viewer may see them."""

from engine.content.currency import written
from engine.context import Context
from engine.errors import RuleError
from engine.events.money import Purse
from engine.gear import purses
from engine.mechanics import access, finding
from engine.state.combatant import Combatant
from engine.state.table import Table


def purse_of(table: Table, who: Combatant) -> Purse:
    return Purse(who.name, written(purses.counted(table.rules.currency, who.items)))


def is_secret(who: Combatant) -> bool:
    return who.is_foe or who.hidden


def looked_up(table: Table, ctx: Context, whose: str | None) -> list[Purse]:
    """With no name, the caller's own, or for a GM the party's."""
    gm = access.is_gm(table, ctx)
    if whose is not None:
        among = finding.find_all(table, ctx, whose)
    else:
        among = [who for who in table.party if gm or access.plays(ctx, who)]
        among = among or [finding.subject(table, ctx, None)]
    seen = [purse_of(table, who) for who in among if gm or not is_secret(who)]
    if not seen:
        raise RuleError("Only the GM knows what is in {}'s purse.", among[0].name)
    return seen
