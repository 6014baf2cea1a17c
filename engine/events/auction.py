"""Strain auctions."""

from engine.events.base import Brief, Event, Person, event
from engine.state.facets import Burden
from engine.values import value


@value
class Contest:
    """An auction. A sealed bid is known here only to exist."""

    id: int
    sides: tuple[Person, Person]
    stakes: str | None
    sealed: bool
    both_pay: bool
    awaited: tuple[Person, ...]
    lead: tuple[str, int] | None


@event
class AuctionMoved(Event):
    contest: Contest
    bidder: str | None  # None as it opens


@value
class BidOption:
    amount: int
    iv: int
    burden: Burden


@event
class BidReceipt(Event):
    name: str
    iv: int
    option: BidOption


@event
class AuctionClosed(Event):
    bids: tuple[tuple[str, int], ...]
    winner: str | None
    stakes: str | None
    yielded: str | None


class AuctionOff(Brief, beat="auction_off"): ...


class BidCut(Brief, beat="bid_cut"): ...


@event
class BidReplaced(Event):
    who: Person
    by_gm: bool = True  # otherwise by their deputy


@event
class BidRestored(Event):
    """An undo has put back an earlier sealed bid."""

    who: Person
    auction: int
