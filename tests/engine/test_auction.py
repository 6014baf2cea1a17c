import pytest

from engine.events.auction import AuctionClosed, AuctionMoved, AuctionOff, BidReceipt
from engine.events.base import Audience
from engine.events.declare import Resorted
from engine.rules import auction, declare, edit, gear, roster, tables
from tests.support.game import ADA, BO, GM, STRANGER, Game


def started(**settings):
    game = Game.party(**settings)
    game.do(ADA, auction.start, "Ada", "Bo", "the last pie")
    return game


def strain(game):
    return game["Ada"].strain, game["Bo"].strain


@pytest.mark.parametrize(
    ("cost", "bids", "winner", "paid"),
    [
        ("winner", (3, 2), "Ada", (3, 0)),
        ("winner", (0, 1), "Bo", (0, 1)),
        ("both", (3, 2), "Ada", (3, 2)),
        ("winner", (2, 2), None, (0, 0)),
        ("both", (2, 2), None, (0, 0)),
    ],
)
def test_sealed(cost, bids, winner, paid):
    game = started(auction_cost=cost)
    game.do(ADA, auction.bid, 9)
    assert game.do(ADA, auction.bid, bids[0]).text == ""
    closed = game.do(BO, auction.bid, bids[1]).one(AuctionClosed)
    assert (closed.bids, closed.winner) == ((("Ada", bids[0]), ("Bo", bids[1])), winner)
    assert (strain(game), game.table.auction) == (paid, None)


@pytest.mark.parametrize(("cost", "paid"), [("winner", (0, 4)), ("both", (2, 4))])
def test_open(cost, paid):
    game = started(bidding="open", auction_cost=cost)
    game.do(ADA, auction.bid, 2)
    game.refuses("highest bid", ADA, auction.bid, 3)
    game.refuses("must beat", BO, auction.bid, 2)
    game.do(BO, auction.bid, 4)
    game.refuses("highest bid", BO, auction.give_way)
    assert game.do(ADA, auction.give_way).one(AuctionClosed).winner == "Bo"
    assert strain(game) == paid


def test_limits_are_checked_at_the_bid_and_again_at_the_close():
    game = started()
    game.do(ADA, gear.add, "mail (6)")
    for amount in (11, -1):
        game.refuses("from 0 to 10", ADA, auction.bid, amount)
    game.do(ADA, auction.bid, 10)
    game.do(ADA, gear.add, "anvil (7)")
    told = game.gm(auction.close)
    assert told.one(AuctionClosed).bids == (("Ada", 3), ("Bo", 0))
    assert (told.beats, game["Ada"].filled) == (["bid_cut"], 16)


def test_bystanders():
    game = started()
    game.join("Cy", STRANGER)
    game.refuses("Only they can bid", STRANGER, auction.bid, 1)
    game.refuses("not yours", STRANGER, auction.bid, 1, "Ada")
    game.refuses("Only the GM", ADA, auction.close)
    game.gm(auction.cancel)
    game.refuses("not yours", STRANGER, auction.start, "Ada", "Bo")
    game.refuses("two sides", ADA, auction.start, "Ada", "ada")


def test_it_is_off_when_a_side_leaves():
    game = started()
    game.do(ADA, auction.bid, 3)
    game.refuses("sealed bid", GM, tables.export)
    assert game.gm(roster.remove, "Bo").beats == ["auction_off"]
    assert game["Ada"].strain == 0


def test_strain_won_from_an_enemy_changes_the_order_at_once(game):
    game.add("Ogre", load=2)
    game.start("inventory")
    for name in game.names:
        game.gm(declare.declare, "Shove", character=name)
    game.do(ADA, auction.start, "Ada", "Ogre")
    game.gm(auction.bid, 1)
    assert game.do(ADA, auction.bid, 3).one(Resorted).names == ("Bo", "Ogre", "Ada")


def test_a_sealed_bid_shows_only_who_is_still_awaited():
    told = started().do(ADA, auction.bid, 3)
    contest, receipt = told.one(AuctionMoved).contest, told.one(BidReceipt)
    assert (contest.lead, [who.name for who in contest.awaited]) == (None, ["Bo"])
    assert (receipt.audience, receipt.option.amount, receipt.option.iv) == (Audience.CALLER, 3, 7)


def test_a_raise_of_one_takes_the_lead_up_to_the_last_slot():
    game = started(bidding="open")
    game.do(BO, auction.bid, 1)
    game.do(ADA, auction.bid, 15)
    contest = game.do(BO, auction.bid, 16).one(AuctionMoved).contest
    assert (contest.lead, [who.name for who in contest.awaited]) == (("Bo", 16), ["Ada"])
    game.refuses("no room", ADA, auction.bid, 17)


def test_the_challenger_leads_again_with_a_higher_bid():
    game = started(bidding="open")
    for user, amount in ((ADA, 1), (BO, 2), (ADA, 3)):
        game.do(user, auction.bid, amount)
    game.refuses("highest bid", ADA, auction.give_way)


@pytest.mark.parametrize(("yielder", "winner"), [("Ada", "Bo"), ("Bo", "Ada")])
def test_yielding_before_any_bid_gives_the_stakes_away_free(yielder, winner):
    game = started(bidding="open")
    closed = game.gm(auction.give_way, yielder).one(AuctionClosed)
    assert (closed.yielded, closed.winner, closed.stakes) == (yielder, winner, "the last pie")
    assert strain(game) == (0, 0)


def test_an_old_auctions_buttons_do_nothing_in_the_next():
    game = started(bidding="open")
    old = game.table.auction.id
    game.gm(auction.cancel)
    new = game.do(ADA, auction.start, "Ada", "Bo").one(AuctionMoved).contest.id
    game.refuses("over", ADA, auction.bid, 1, auction_id=old)
    game.refuses("over", ADA, auction.give_way, auction_id=old)
    assert new == game.table.auction.id


def test_whoever_runs_both_sides_bids_for_each_in_turn(game):
    game.add("Imp", count=2)
    game.gm(auction.start, "Imp 1", "Imp 2")
    game.refuses("Only they", GM, auction.bid, 1, "Ada")
    game.gm(auction.bid, 1)
    assert game.gm(auction.bid, 2).one(AuctionClosed).bids == (("Imp 1", 1), ("Imp 2", 2))


def test_everyone_hears_that_it_is_off_when_a_side_is_hidden(game):
    game.add("Imp")
    game.do(ADA, auction.start, "Ada", "Imp")
    told = game.gm(edit.edit, "Imp", edit.Edits(hidden=True))
    assert told.one(AuctionOff).audience is Audience.TABLE


def test_an_open_bid_does_not_hold_up_an_export():
    game = started(bidding="open")
    game.do(ADA, auction.bid, 3)
    game.gm(tables.export)
