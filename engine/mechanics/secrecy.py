"""Whether a command may be answered in public, where Discord can show its options."""

from engine.context import Context
from engine.events.base import Audience
from engine.mechanics import access
from engine.state.table import Auction, Table


def sealed_bids(auction: Auction | None) -> dict[int, int]:
    return dict(auction.bids) if auction and auction.sealed else {}


def options_at_risk(table: Table, ctx: Context) -> bool:
    """A move need not say so: naming, acting for or making a combatant is what touches them."""
    if ctx.audience is Audience.SECRET or any(who.hidden for who in ctx.touched):
        return True
    enemies = any(who.is_foe for who in ctx.touched)
    return enemies and not ctx.plain and access.is_gm(table, ctx)
