"""Bidding by tapping."""

from bot.buttons.action import Tap, moves, opens
from bot.layout import text
from bot.layout.card import OPTIONS, Button, Card, Menu, Option
from bot.layout.text import dotted, escape, iv_change, plural
from engine.context import Context
from engine.events.auction import BidOption, Contest
from engine.rules import auction
from engine.state.table import Table


def for_contest(contest: Contest) -> list[Button]:
    bid = Button("Bid", choose_bid.id(contest.id), "primary")
    return [bid] if contest.sealed else [bid, Button("Yield", give_way.id(contest.id))]


def bids(table: Table, ctx: Context, auction_id: int) -> Card:
    running = auction.running(table, auction_id)
    who = auction.bidder(table, ctx, running, None)
    least, most = auction.bid_range(running, who)
    options = [
        Option(
            f"{amount} Strain",
            amount,
            bid_effect(who.iv, auction.option(who, amount), table.uses_iv),
        )
        for amount in range(least, most + 1)[:OPTIONS]
    ]
    sealed = auction.own_bid(table, ctx, running, who)
    return Card(
        f"How much Strain will {escape(who.name)} bid?",
        [] if sealed is None else [f"Your sealed bid is **{sealed}**."],
        notes=[f"`/bid` goes up to {most}."] if most - least >= OPTIONS else [],
        colour=text.GOLD,
        menus=[Menu("Your bid", place_bid.id(auction_id, who.id), options)],
    )


def bid_effect(iv: int, option: BidOption, uses_iv: bool = True) -> str:
    return dotted(
        iv_change(iv, option.iv) if uses_iv else f"{plural(option.amount, 'more slot')} filled",
        option.burden != "unburdened" and option.burden.capitalize(),
    )


@opens("bids")
def choose_bid(tap: Tap, contest: int) -> Card:
    return bids(tap.table, tap.ctx, contest)


@moves("bid")
def place_bid(tap: Tap, contest: int, who: int) -> None:
    auction.bid(tap.table, tap.ctx, tap.number, who, contest)


@moves("yield")
def give_way(tap: Tap, contest: int) -> None:
    auction.give_way(tap.table, tap.ctx, None, contest)
