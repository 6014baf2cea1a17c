"""Strain auctions."""

from engine import limits
from engine.context import Context
from engine.errors import RuleError
from engine.events.auction import (
    AuctionClosed,
    AuctionMoved,
    BidCut,
    BidOption,
    BidReceipt,
    BidReplaced,
)
from engine.events.base import Audience, person
from engine.gear import carrying
from engine.mechanics import access, finding, fitness
from engine.mechanics.access import Tie
from engine.mechanics.auction import awaited_bidders, call_off, contest, leader_of, limit
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.state.combatant import Combatant
from engine.state.table import Auction, Table


def start(
    table: Table, ctx: Context, challenger: str, defender: str, stakes: str | None = None
) -> None:
    if table.auction:
        raise RuleError("An auction is running. Finish it, or the GM can `/auction cancel`.")
    one, other = (
        fitness.require_active(finding.find(table, ctx, name)) for name in (challenger, defender)
    )
    if one is other:
        raise RuleError("An auction needs two sides. Name someone else as `defender`.")
    if not access.controls(table, ctx, other):
        access.require_control(table, ctx, one)
    table.auction = Auction(
        id=table.new_id(),
        challenger=one.id,
        defender=other.id,
        stakes=None if stakes is None else names.clean(stakes, "The stakes", limits.TEXT),
        sealed=table.settings.bidding == "sealed",
        both_pay=table.settings.auction_cost == "both",
    )
    ctx.tell(AuctionMoved(contest(table, table.auction), None))


def bid(
    table: Table,
    ctx: Context,
    amount: int,
    character: Ref | None = None,
    auction_id: int | None = None,
) -> None:
    auction = running(table, auction_id)
    who = bidder(table, ctx, auction, character)
    least, most = bid_range(auction, who)
    if not least <= amount <= most:
        raise RuleError(
            "{} can bid from {} to {}. No bid may go past the slot that Immobilises.{}",
            who.name,
            least,
            most,
            " A raise must beat the last bid." if least else "",
        )
    first = who.id not in auction.bids
    if auction.sealed and not first and access.tie(table, ctx, who) >= Tie.DEPUTY:
        ctx.ask_first(
            "Replace it", "{} has sealed a bid. They will be told if you replace it.", who.name
        )
        ctx.tell(BidReplaced(person(who), access.is_gm(table, ctx)))
    auction.bids[who.id] = amount
    ctx.tell(BidReceipt(who.name, who.iv, option(who, amount)), to=Audience.CALLER)
    if auction.sealed and len(auction.bids) == 2:
        _close(table, ctx, auction)
    elif first or not auction.sealed:
        ctx.tell(AuctionMoved(contest(table, auction), who.name))


def give_way(
    table: Table, ctx: Context, character: str | None = None, auction_id: int | None = None
) -> None:
    auction = running(table, auction_id)
    who = bidder(table, ctx, auction, character)
    if auction.sealed:
        raise RuleError("Yielding is for open bidding. In a sealed auction, `/bid amount:0`.")
    _require_behind(auction, who)
    _close(table, ctx, auction, yielded=who)


def lapse(table: Table, ctx: Context, who: Combatant) -> None:
    """The least that a bidder can do: a sealed bid of 0, or giving way."""
    auction = running(table)
    if not auction.sealed and auction.bids:
        _close(table, ctx, auction, yielded=who)
        return
    auction.bids[who.id] = 0
    if len(auction.bids) == 2:
        _close(table, ctx, auction)
    else:
        ctx.tell(AuctionMoved(contest(table, auction), who.name))


def close(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "close an auction")
    _close(table, ctx, running(table))


def cancel(table: Table, ctx: Context) -> None:
    access.require_gm(table, ctx, "cancel an auction")
    running(table)
    call_off(table, ctx)


def running(table: Table, auction_id: int | None = None) -> Auction:
    if table.auction is None or auction_id not in (None, table.auction.id):
        raise RuleError(
            "That auction is over." if auction_id else "There is no auction. Try `/auction start`."
        )
    return table.auction


def bidder(table: Table, ctx: Context, auction: Auction, ref: Ref | None) -> Combatant:
    sides = [table[side] for side in auction.sides]
    if ref is not None:
        mine = [who for who in [finding.subject(table, ctx, ref)] if who.id in auction.sides]
    else:
        mine = [who for who in sides if access.runs(table, ctx, who)]
    if not mine:
        raise RuleError(
            "This auction is between {} and {}. Only they can bid{}.",
            sides[0].name,
            sides[1].name,
            "; name one as the character to bid for them" if access.is_gm(table, ctx) else "",
        )
    mine = [who for who in mine if not _stands_in_for_a_rival(table, ctx, auction, who)]
    if not mine:
        raise RuleError("You are bidding against them, so their own player or the GM must bid.")
    if ref is not None:
        return mine[0]
    awaited = awaited_bidders(auction)
    return finding.one_of(table, ctx, [who for who in mine if who.id in awaited] or mine)


def _stands_in_for_a_rival(table: Table, ctx: Context, auction: Auction, who: Combatant) -> bool:
    a_side = any(table[side].owner == ctx.user for side in auction.sides)
    return a_side and who.deputy == ctx.user and not access.is_gm(table, ctx)


def own_bid(table: Table, ctx: Context, auction: Auction, who: Combatant) -> int | None:
    """Their sealed bid, which only their own player may read again."""
    own = auction.sealed and access.tie(table, ctx, who) < Tie.DEPUTY
    return auction.bids.get(who.id) if own else None


def bid_range(auction: Auction, who: Combatant) -> tuple[int, int]:
    if auction.sealed or not auction.bids:
        return 0, limit(who)
    _require_behind(auction, who)
    least = max(auction.bids.values()) + 1
    if least > limit(who):
        raise RuleError("{} has no room for that much Strain. Use `/auction yield`.", who.name)
    return least, limit(who)


def option(who: Combatant, amount: int) -> BidOption:
    return BidOption(amount, who.iv - amount, who.burden(amount))


def _require_behind(auction: Auction, who: Combatant) -> None:
    if leader_of(auction) == who.id:
        raise RuleError("{} has the highest bid. Wait for the other side's answer.", who.name)


def _close(table: Table, ctx: Context, auction: Auction, yielded: Combatant | None = None) -> None:
    table.auction = None
    one, other = sides = [table[side] for side in auction.sides]
    bids = {who.id: min(auction.bids.get(who.id, 0), limit(who)) for who in sides}
    if yielded:
        winner: Combatant | None = other if yielded is one else one
    elif bids[one.id] == bids[other.id]:
        winner = None
    else:
        winner = max(sides, key=lambda who: bids[who.id])
    ctx.tell(
        AuctionClosed(
            tuple((who.name, bids[who.id]) for who in sides),
            winner.name if winner else None,
            auction.stakes,
            yielded.name if yielded else None,
        )
    )
    for who in sides:
        if bids[who.id] < auction.bids.get(who.id, 0):
            ctx.tell(BidCut(who.name))
        pays = winner is not None and (who is winner or auction.both_pay)
        carrying.change_strain(ctx, who, bids[who.id] if pays else 0)
