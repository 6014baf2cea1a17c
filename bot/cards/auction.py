"""Strain auctions."""

from bot.buttons import auction
from bot.buttons.auction import bid_effect
from bot.cards.render import Backdrop, says, shows
from bot.layout import text
from bot.layout.card import Button, Card, line
from bot.layout.text import bold, dotted, escape, listed
from engine.events.auction import (
    AuctionClosed,
    AuctionMoved,
    AuctionOff,
    BidCut,
    BidReceipt,
    BidReplaced,
    BidRestored,
    Contest,
)


@shows(AuctionMoved)
def _auction_moved(event: AuctionMoved, at: Backdrop) -> Card:
    contest = event.contest
    card = Card(
        colour=text.GOLD,
        notes=[awaiting(contest)],
        pings=at.players_of(*contest.awaited),
        buttons=auction.for_contest(contest),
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
def _receipt(event: BidReceipt, at: Backdrop) -> Card:
    bid, effect = event.option, bid_effect(event.iv, event.option, at.uses_iv)
    return line(f"You bid **{bid.amount}** for {escape(event.name)}. If it is paid: {effect}.")


@shows(AuctionClosed)
def _auction_closed(event: AuctionClosed, at: Backdrop) -> Card:
    title = f"💪 {escape(event.winner)} gets their way" if event.winner else "💪 A stalemate"
    lines = [
        event.stakes and f"At stake: {escape(event.stakes)}",
        dotted(*(f"{bold(name)} bid {amount}" for name, amount in event.bids)),
        event.yielded and f"{escape(event.yielded)} yields.",
        None if event.winner else "Nobody pays.",
    ]
    return Card(title, [said for said in lines if said], colour=text.GOLD, rank=2)


says(AuctionOff, "The auction is off. Nobody pays.")
says(BidCut, "{name}'s bid was cut to what they can now bear.")


@shows(BidReplaced)
def _bid_replaced(event: BidReplaced, at: Backdrop) -> Card:
    by = "The GM" if event.by_gm else "A deputy"
    said = f"{by} has replaced the sealed bid of {bold(event.who.name)}."
    return Card(lines=[said], pings=at.players_of(event.who))


@shows(BidRestored)
def _bid_restored(event: BidRestored, at: Backdrop) -> Card:
    return Card(
        lines=[f"The sealed bid of {bold(event.who.name)} is back to what it was before."],
        pings=at.players_of(event.who),
        buttons=[Button("See your bid", auction.choose_bid.id(event.auction))],
    )
