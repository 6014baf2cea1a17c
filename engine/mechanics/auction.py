"""Where an auction stands."""

from engine.context import Stage
from engine.events.auction import AuctionOff, Contest
from engine.events.base import Audience, person
from engine.state.combatant import Combatant
from engine.state.facets import OVERLOAD_TO_IMMOBILISE
from engine.state.table import Auction, Table


def call_off(table: Table, ctx: Stage) -> None:
    table.auction = None
    ctx.tell(AuctionOff(), to=Audience.TABLE)


def limit(who: Combatant) -> int:
    return max(who.capacity + OVERLOAD_TO_IMMOBILISE - who.filled, 0)


def contest(table: Table, auction: Auction) -> Contest:
    leader = leader_of(auction)
    return Contest(
        auction.id,
        (person(table[auction.challenger]), person(table[auction.defender])),
        auction.stakes,
        auction.sealed,
        auction.both_pay,
        tuple(person(table[side]) for side in awaited_bidders(auction)),
        (table[leader].name, auction.bids[leader]) if leader else None,
    )


def leader_of(auction: Auction) -> int | None:
    if auction.sealed:
        return None
    return max(auction.bids, key=auction.bids.__getitem__, default=None)


def awaited_bidders(auction: Auction) -> list[int]:
    if auction.sealed:
        return [side for side in auction.sides if side not in auction.bids]
    return [side for side in auction.sides if side != leader_of(auction)]
