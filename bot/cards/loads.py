"""Items, Strain and auctions."""

from bot.cards import controls, text
from bot.cards.card import Card, line
from bot.cards.render import Setting, shows
from bot.cards.text import bold, dotted, escape, listed, number
from engine.events.auction import AuctionClosed, AuctionMoved, BidOption, BidReceipt, Contest
from engine.events.gear import ItemsMoved, LoadChanged

_MOVES = {
    "adds": "{name} adds {items}.",
    "drops": "{name} drops {items}.",
    "takes": "{name} picks up {items}.",
    "gives": "{name} gives {items} to {to}.",
    "readies": "{name} moves {items} to the Fast slots.",
    "stows": "{name} moves {items} out of the Fast slots.",
    "leaves": "{name} leaves {items} on the ground.",
}


@shows(ItemsMoved)
def _items_moved(event: ItemsMoved, at: Setting) -> Card:
    said = _MOVES[event.how].format(
        name=bold(event.name), items=text.counted(event.items), to=bold(event.to or "")
    )
    return line(f"🎒 {said}")


@shows(LoadChanged)
def _load_changed(event: LoadChanged, at: Setting) -> Card:
    strain = event.strain and event.strain[0] != event.strain[1] and event.strain
    state = dotted(
        strain and f"Strain {strain[0]} → {strain[1]}",
        _iv(event.old_iv, event.new_iv),
        text.BURDENS[event.burden],
    )
    return line(f"{escape(event.name)}: {state}")


def _iv(old: int, new: int) -> str:
    return f"IV {number(old)} → {number(new)}" if old != new else f"IV {number(new)}, unchanged"


@shows(AuctionMoved)
def _auction_moved(event: AuctionMoved, at: Setting) -> Card:
    contest = event.contest
    card = Card(
        colour=text.GOLD,
        notes=[awaiting(contest)],
        pings=at.players_of(*contest.awaited),
        buttons=controls.for_contest(contest),
    )
    if event.bidder is None:
        card.title = f"💪 {matchup(contest)}"
        how = "Bids are sealed until both are in." if contest.sealed else "Raise in turn, or yield."
        cost = "Both pay their bid." if contest.both_pay else "The winner pays their bid."
        card.lines += [f"At stake: {escape(contest.stakes)}"] if contest.stakes else []
        card.lines.append(f"Bid Strain: the higher bid gets its way. {how} {cost}")
    elif contest.lead:
        card.lines.append(f"{bold(event.bidder)} bids **{contest.lead[1]}** Strain.")
    else:
        card.lines.append(f"{bold(event.bidder)} has sealed a bid.")
    return card


def matchup(contest: Contest) -> str:
    return "Strain auction: " + " against ".join(escape(side.name) for side in contest.sides)


def awaiting(contest: Contest) -> str:
    return f"Waiting for {listed([who.name for who in contest.awaited])} to bid."


@shows(BidReceipt)
def _receipt(event: BidReceipt, at: Setting) -> Card:
    bid, effect = event.option, bid_effect(event.iv, event.option)
    return line(f"You bid **{bid.amount}** for {escape(event.name)}. If it is paid: {effect}.")


def bid_effect(iv: int, option: BidOption) -> str:
    return dotted(_iv(iv, option.iv), option.burden != "unburdened" and option.burden.capitalize())


@shows(AuctionClosed)
def _auction_closed(event: AuctionClosed, at: Setting) -> Card:
    title = f"💪 {escape(event.winner)} gets their way" if event.winner else "💪 A stalemate"
    lines = [
        event.stakes and f"At stake: {escape(event.stakes)}",
        dotted(*(f"{bold(name)} bid {amount}" for name, amount in event.bids)),
        event.yielded and f"{escape(event.yielded)} yields.",
        None if event.winner else "Nobody pays.",
    ]
    return Card(title, [said for said in lines if said], colour=text.GOLD, rank=2)
